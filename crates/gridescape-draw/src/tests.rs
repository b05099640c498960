use std::io::Cursor;

use gridescape::{Feature, LevelBuilder, Outcome, Position, Route, Tile};

use super::look::Rgb;
use super::scene::from_channels;
use super::*;

const MIXED: &str = "*.#a..\n.##.#!\n.#@~3.\n..O##A\n#####>";

fn level(text: &str) -> Level {
    text.parse().unwrap()
}

fn route(moves: &str) -> Route {
    moves.parse().unwrap()
}

fn fastest(level: &Level) -> Option<Route> {
    gridescape::solve(level).unwrap().map(|escape| escape.route)
}

fn plot(route: Option<&Route>) -> Plot<'_> {
    route.map_or(Plot::NoEscape(None), Plot::Route)
}

fn story<'a>(level: &'a Level, route: Option<&'a Route>) -> Story<'a> {
    Story::new(level, plot(route), Language::English)
}

fn render(level: &Level, route: Option<&Route>, view: View, to: Encoding) -> Result<Vec<u8>> {
    Picture { view, ..Picture::new(level, plot(route)) }.render(to)
}

fn titled(title: Option<&str>) -> Level {
    level("@.>").to_builder().title(title).build().unwrap()
}

fn svg_texts(level: &Level, route: Option<&Route>, view: View) -> Vec<String> {
    let svg = String::from_utf8(render(level, route, view, Encoding::Svg).unwrap()).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

pub fn png_pixels(file: &[u8]) -> Vec<Rgb> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.iter().copied().map(from_channels).collect()
}

/// What a viewer shows after each frame.
pub fn gif_screens(file: &[u8]) -> Vec<Vec<Rgb>> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![0; width * usize::from(decoder.height())];
    let mut screens = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let pairs = screen[usize::from(frame.top) * width..].iter_mut().zip(frame.buffer.chunks(4));
        for (pixel, rgba) in pairs.filter(|(_, rgba)| rgba[3] > 0) {
            *pixel = from_channels([rgba[0], rgba[1], rgba[2]]);
        }
        screens.push(screen.clone());
    }
    screens
}

fn count(pixels: &[Rgb], color: Rgb) -> usize {
    pixels.iter().filter(|&&pixel| pixel == color).count()
}

/// One corridor that winds through every other row.
fn snake(side: usize) -> Level {
    let mut builder = LevelBuilder::new(side, side, Tile::FLOOR);
    for row in (1..side - 1).step_by(2) {
        let walls = if row % 4 == 1 { 0..side - 1 } else { 1..side };
        walls.for_each(|column| _ = builder.set(Position::new(row, column), Tile::WALL));
    }
    builder.set(Position::new(0, 0), Tile::FLOOR.with(Feature::Fire));
    builder.set(Position::new(0, 5), Tile::FLOOR.with(Feature::Start));
    builder.set(Position::new(side - 1, 5), Tile::FLOOR.with(Feature::Exit)).build().unwrap()
}

#[test]
fn the_runner_is_in_a_cell_for_all_the_seconds_that_it_costs() {
    let (level, route) = (level("@300.>"), route("RR"));
    let story = story(&level, Some(&route));
    let columns = [0, 1, 2, 3, 4, 5, 99].map(|second| story.at(second).cell.column);
    assert_eq!(columns, [0, 1, 1, 3, 4, 5, 5]);
    let beats = Vec::from_iter(story.beats(99).iter().map(|it| (it.second, it.cell.column)));
    assert_eq!(beats, [(0, 0), (1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (4, 4), (5, 5)]);
    assert_eq!((story.at(4).outcome, story.at(5).outcome), (Outcome::Unfinished, Outcome::Escaped));
}

#[test]
fn the_summary_tells_each_ending() {
    let endings = [
        ("@.>", "RR", "Escape in 2 seconds, 2 moves"),
        ("@>.", "RRR", "Escape in 1 second, 1 move, with 2 left over"),
        ("@.000>\n##*###", "RR", "Burned at second 1, on move 2"),
        ("@2O>", "RRR", "Fell at second 2, on move 1"),
        ("@.>", "RUR", "Move 2 is blocked, at second 1"),
        ("+++\nclock = \"moves\"\n+++\n@~~~>", "R", "Escape in 1 move"),
        ("@.>", "", "Not out after 0 seconds, 0 moves"),
    ];
    for (rows, moves, summary) in endings {
        let lines = story(&level(rows), Some(&route(moves))).summary();
        assert_eq!(lines[0].split(" · ").next(), Some(summary));
    }
}

#[test]
fn a_sampled_strip_keeps_the_ends_and_each_find() {
    let level = level(&format!("@{}a{}!{}>", ".".repeat(36), ".".repeat(3), ".".repeat(58)));
    let route = fastest(&level);
    let moments = story(&level, route.as_ref()).highlights(6);
    assert_eq!(Vec::from_iter(moments.iter().map(|it| it.second)), [0, 18, 37, 41, 70, 100]);
}

#[test]
fn pacing_to_and_fro_adds_no_lines() {
    let (level, route) = (level("@~~#>"), route(&"RL".repeat(10_000)));
    assert_eq!(story(&level, Some(&route)).footprints.stretches.len(), 2);
}

#[test]
fn the_still_gives_each_ignition_second_and_explains_only_what_it_shows() {
    let texts = svg_texts(&level("*..@>"), Some(&route("R")), View::Whole);
    let numbers = ["1", "2", "3", "4"];
    let legend = ["route", "start", "exit", "fire source", "3", "arrival of the fire"];
    assert_eq!(texts, [&["Escape in 1 second, 1 move · 5×1"][..], &numbers, &legend].concat());
}

#[test]
fn a_large_cost_stays_in_its_cell_and_is_rounded_only_where_it_must_be() {
    let legend = "+++\n[legend]\nm = { cost = 1000000 }\nn = { cost = 125600 }\n+++\n";
    for (floor, shown) in [(0, ["1000000", "125600"]), (36, ["1M", "126k"])] {
        let level = level(&format!("{legend}@mn{}>", ".".repeat(floor)));
        let route = fastest(&level);
        let texts = svg_texts(&level, route.as_ref(), View::Whole);
        assert_eq!(texts[1..3], shown);

        let arrivals = gridescape::Solver::new().distances(&level).unwrap();
        let story = story(&level, route.as_ref()).with_arrivals(Some(&arrivals));
        let scale = Diagram::new(&story, ROOM).scale;
        let outlines = cells::draw_numbers(&story, &scale, None).into_iter().map(|shape| {
            let scene::Shape::Text(text, at, style) = shape else { panic!("not a number") };
            font::outline(&text, at, style).unwrap().bounds()
        });
        let outlines = Vec::from_iter(outlines);
        for (index, it) in outlines.iter().enumerate() {
            assert_eq!((it.left() / scale.icon).floor(), (it.right() / scale.icon).floor());
            assert!(outlines[..index].iter().all(|other| it.intersect(other).is_none()));
        }
    }
}

#[test]
fn a_step_of_a_million_seconds_takes_a_few_frames() {
    let (level, route) = (level("+++\n[legend]\nm = { cost = 1000000 }\n+++\n@m>"), route("RR"));
    let story = story(&level, Some(&route));
    assert_eq!([1, 1_000_000, 1_000_001].map(|second| story.at(second).cell.column), [1, 1, 2]);
    assert_eq!(story.beats(usize::MAX).len(), 12);
}

#[test]
fn text_from_a_level_stays_text_in_svg() {
    let texts = svg_texts(&titled(Some("</text><b>&\u{1}\n\u{ffff}불")), None, View::Whole);
    assert_eq!(texts[0], "</text><b>&\\u{1}\\n\u{fffd}불");
    let keyed = level("+++\n[legend]\nk = { feature = \"key\", color = \"<i>&\" }\n+++\n@k>");
    let texts = svg_texts(&keyed, None, View::Whole);
    assert!(texts.contains(&"<".into()) && texts.contains(&"<i>& key".into()), "{texts:?}");
}

#[test]
fn a_title_that_no_font_can_show_is_left_out() {
    let png = |title| render(&titled(title), None, View::Whole, Encoding::Png).unwrap();
    assert!(png(Some("unassigned \u{5fffd}")) == png(None));
    assert!(png(Some("assigned")) != png(None));
}

#[test]
fn the_fire_grows_in_each_frame_even_with_no_escape() {
    let level = level("*....#@\n.....#O\n#####>#");
    let screens = gif_screens(&render(&level, None, View::Whole, Encoding::Gif).unwrap());
    let burning = Vec::from_iter(
        screens.iter().map(|screen| count(screen, look::Spread::of(Default::default()).ground)),
    );
    assert_eq!(burning.len(), 6);
    assert!(burning.is_sorted_by(|before, after| before < after), "{burning:?}");
}

#[test]
fn frames_that_hold_only_changes_add_up_to_the_last_moment() {
    let level = level(MIXED);
    let route = fastest(&level);
    let story = story(&level, route.as_ref());
    let diagram = Diagram::new(&story, ROOM);
    let frames = animation::frames(&story, 1);
    let scene = stage(&diagram, &[story.end], 1, Encoding::Gif);
    let gif = gif_file::write(&frames, |moment| scene(&[*moment])).unwrap();
    let (shown, exact) = (gif_screens(&gif).pop().unwrap(), raster::pixels(&scene(&[story.end])));
    assert_eq!(story.end.outcome, Outcome::Escaped);
    for (shown, exact) in shown.into_iter().zip(exact) {
        let gaps = scene::channels(shown).into_iter().zip(scene::channels(exact));
        assert!(gaps.into_iter().all(|(one, other)| one.abs_diff(other) < 64));
    }
}

#[test]
fn a_huge_map_with_a_very_long_route_makes_small_files() {
    let level = snake(1201);
    let route = fastest(&level).unwrap();
    assert!(route.len() > 700_000);
    for (view, encoding) in
        [(View::Whole, Encoding::Svg), (View::Strip, Encoding::Svg), (View::Whole, Encoding::Gif)]
    {
        let size = render(&level, Some(&route), view, encoding).unwrap().len();
        assert!(size < 500_000, "{view:?} as {encoding:?} takes {size} bytes");
    }
}

#[test]
fn a_map_of_any_shape_shows_its_floor_and_its_runner() {
    let row = format!("@{}>", ".".repeat(5000));
    let column = String::from_iter(row.chars().flat_map(|cell| [cell, '\n']));
    let over_the_edge = "+++\nedge = \"exit\"\n+++\n@";
    let won_at_once = "+++\nedge = \"border\"\n+++\n@.";
    for text in [&row, &column, over_the_edge, won_at_once, MIXED] {
        let level = level(text);
        for view in [View::Whole, View::Moment(1), View::Moment(u64::MAX), View::Strip] {
            let png = render(&level, fastest(&level).as_ref(), view, Encoding::Png).unwrap();
            let pixels = png_pixels(&png);
            assert!(count(&pixels, look::FLOOR) > 300, "{view:?} of {:.20}", text);
            assert!(count(&pixels, look::ROUTE) > 20, "{view:?} of {:.20}", text);
        }
    }
}

#[test]
fn a_replay_with_small_cells_gives_each_its_own_pixels() {
    let (side, pixels_a_cell) = (50, 12 * 12);
    let (walls, mut truth) = (vec![false; side * side], vec![None; side * side]);
    let reached = |truth: &[Option<String>]| {
        let replay = Replay {
            title: "replay",
            sentences: &["one".into()],
            captions: &["own".into(), "true".into()],
            width: side,
            height: side,
            walls: &walls,
            truth,
            steps: Vec::new(),
            parting: None,
        };
        let png = replay.render(Language::English, Encoding::Png).unwrap();
        count(&png_pixels(&png), look::REACH[0])
    };
    let in_legend = reached(&truth);
    // Their numbers are too long to be written.
    truth[10 * side + 10..][..3].fill(Some("1000".into()));
    assert_eq!(reached(&truth) - in_legend, 3 * pixels_a_cell);
}
