//! The code by which the harnesses of C and C++ call a judge's function.

use gridescape_hunt::calls::{Element, Signature, ValueType};

/// C passes an array as a pointer and its sizes, and each judge has its own way with a grid.
pub fn c_call(function: &Signature) -> String {
    let is_leetcode = function.class.is_some();
    let (mut statements, mut arguments) = (String::new(), Vec::new());
    for (index, &ValueType { element, depth }) in function.arguments.iter().enumerate() {
        let name = format!("gridescape_{index}");
        let row = if element == Element::Int { "gridescape_ints" } else { "gridescape_chars" };
        statements += &match depth + usize::from(element == Element::String) {
            0 => format!("int {name} = gridescape_int(); "),
            1 => format!("gridescape_array {name} = {row}(); "),
            _ => format!("gridescape_array {name} = gridescape_rows({row}); "),
        };
        let fields: &[&str] = match depth {
            0 if element == Element::String => &["items"],
            0 => &[],
            1 => &["items", "count"],
            _ => &["items", "count", if is_leetcode { "widths" } else { "widths[0]" }],
        };
        arguments.extend(fields.iter().map(|field| format!("{name}.gridescape_{field}")));
        arguments.extend(fields.is_empty().then_some(name));
    }
    let (name, arguments) = (&function.name, arguments.join(", "));
    let ValueType { element, depth } = function.result;
    let put_list =
        |list: &str| format!("gridescape_put_list({list}, {depth}, '{:.1}');", element.name());
    statements
        + &match function.changes {
            Some(index) => {
                format!("{name}({arguments}); {}", put_list(&format!("gridescape_{index}")))
            }
            None if depth == 0 && element == Element::String => {
                format!("gridescape_put_string({name}({arguments}));")
            }
            None if depth == 0 => format!("gridescape_put_int({name}({arguments}));"),
            None if returns_bare_pointer(function) => {
                put_list(&format!("gridescape_with_right_sizes({name}({arguments}))"))
            }
            // LeetCode's `returnSize` and `returnColumnSizes`.
            None => {
                let sizes =
                    ["count", "widths"].map(|it| format!("&gridescape_list.gridescape_{it}"));
                format!(
                    "gridescape_array gridescape_list = {{0}}; \
                 gridescape_list.gridescape_items = {name}({arguments}, {}); {}",
                    sizes[..depth].join(", "),
                    put_list("gridescape_list")
                )
            }
        }
}

/// On Programmers, C returns a list without its length.
pub fn returns_bare_pointer(function: &Signature) -> bool {
    function.class.is_none() && function.changes.is_none() && function.result.depth > 0
}

pub fn cpp_macros(function: &Signature) -> String {
    let name = |index| format!("gridescape_{index}");
    let declare = |(index, shape): (usize, &ValueType)| {
        let (open, close) = ("vector<".repeat(shape.depth), ">".repeat(shape.depth));
        format!("X({open}{}{close}, {}) ", shape.element.name(), name(index))
    };
    let declarations: String = function.arguments.iter().enumerate().map(declare).collect();
    let names: Vec<String> = (0..function.arguments.len()).map(name).collect();
    let owner = function.class.clone().map(|class| format!("{class}().")).unwrap_or_default();
    let result = function.changes.map(|index| format!(", {}", names[index])).unwrap_or_default();
    let call = format!("({owner}{}({}){result})", function.name, names.join(", "));
    format!("#define GRIDESCAPE_ARGUMENTS(X) {declarations}\n#define GRIDESCAPE_CALL {call}")
}
