//! An allocator that asks Linux for huge pages behind large blocks.
//!
//! Touching a large map's memory 4 KiB at a time takes longer than solving the map.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::null_mut;

use rustix::mm::{self, Advice, MapFlags, MremapFlags, ProtFlags};

const HUGE_PAGE: usize = 2 << 20;
const SMALLEST_MAPPED: usize = HUGE_PAGE / 4;
/// A mapping is aligned to a page, which is at least this.
const PAGE: usize = 4096;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

/// The length of the mapping that holds a block, or `None` for a block that `System` holds.
fn mapping_len(size: usize, align: usize) -> Option<usize> {
    (size >= SMALLEST_MAPPED && align <= PAGE).then(|| size.next_multiple_of(HUGE_PAGE))
}

/// Zeroed memory, or null.
fn map(len: usize) -> *mut u8 {
    let access = ProtFlags::READ | ProtFlags::WRITE;
    // SAFETY: a mapping at an address of the kernel's choice overlaps nothing, and the advice does
    // not change its contents.
    unsafe {
        let Ok(block) = mm::mmap_anonymous(null_mut(), len, access, MapFlags::PRIVATE) else {
            return null_mut();
        };
        // A kernel without huge pages refuses, and the block works as it is.
        _ = mm::madvise(block, len, Advice::LinuxHugepage);
        block.cast()
    }
}

// SAFETY: a block's layout alone decides who holds it, and callers give the same layout back, so
// each block returns to where it came from. A mapping is large and aligned enough for its block.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are the ones that `System` needs.
        mapping_len(layout.size(), layout.align())
            .map_or_else(|| unsafe { System.alloc(layout) }, map)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        mapping_len(layout.size(), layout.align())
            .map_or_else(|| unsafe { System.alloc_zeroed(layout) }, map)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block came from this holder, and the caller has finished with it.
        unsafe {
            match mapping_len(layout.size(), layout.align()) {
                Some(len) => _ = mm::munmap(block.cast(), len),
                None => System.dealloc(block, layout),
            }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises that the block has `layout` and that `size` makes a valid
        // layout. On failure each arm returns null and leaves the block as it was.
        unsafe {
            match (mapping_len(layout.size(), layout.align()), mapping_len(size, layout.align())) {
                (None, None) => System.realloc(block, layout, size),
                (Some(old), Some(new)) => mm::mremap(block.cast(), old, new, MremapFlags::MAYMOVE)
                    .map_or(null_mut(), <*mut _>::cast),
                _ => {
                    let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                    if !moved.is_null() {
                        moved.copy_from_nonoverlapping(block, layout.size().min(size));
                        self.dealloc(block, layout);
                    }
                    moved
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contents_survive_growing_and_shrinking_across_both_holders() {
        let pattern = |len: usize| (0..len).map(|i| (i % 251) as u8);
        let mut block = Vec::new();
        for len in
            [100, SMALLEST_MAPPED, HUGE_PAGE + 1, 3 * HUGE_PAGE, HUGE_PAGE, SMALLEST_MAPPED - 1]
        {
            block.extend(pattern(len).skip(block.len()));
            block.truncate(len);
            block.shrink_to_fit();
            assert!(block.iter().copied().eq(pattern(len)), "at {len} bytes");
        }
    }
}
