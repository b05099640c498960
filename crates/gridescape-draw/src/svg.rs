//! A scene as SVG.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};
use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use gridescape::Direction;
use gridescape_words::spelling::printable;

use super::look::{ICON, PAPER, Pictogram, Rgb};
use super::raster;
use super::scene::{Anchor, Area, Pen, Point, Scene, Shape, TextStyle, degrees};

/// Verdana has nearly the widths of DejaVu Sans, by which the page is laid out.
const FONTS: &str = "'DejaVu Sans',Verdana,sans-serif";

pub fn write(scene: &Scene) -> Result<String> {
    let mut icons = BTreeMap::new();
    let mut body = String::new();
    for shape in &scene.shapes {
        match *shape {
            Shape::Rect(area, color) => {
                let color = Hex(color);
                write!(body, r#"<rect {area} fill="{color}" shape-rendering="crispEdges"/>"#)?;
            }
            Shape::Lines(ref lines, pen) => write_lines(&mut body, lines, pen)?,
            Shape::Text(ref text, at, style) => write_text(&mut body, text, at, style)?,
            Shape::Icon { icon, centre, size, tint, toward } => {
                let (id, area) = (id_of(icon), Area::square(centre, size));
                icons.insert(id, icon);
                write!(body, r##"<use href="#i{id:x}" {area} color="{}""##, Hex(tint))?;
                if toward != Direction::Right {
                    let [angle, x, y] = [degrees(toward), centre.0, centre.1].map(Short);
                    write!(body, r#" transform="rotate({angle} {x} {y})""#)?;
                }
                body.push_str("/>");
            }
            Shape::Bitmap { area, columns, ref pixels } => {
                let data = BASE64_STANDARD.encode(raster::png(columns, pixels)?);
                write!(body, r#"<image {area} preserveAspectRatio="none" "#)?;
                body.push_str(r#"style="image-rendering:pixelated" "#);
                write!(body, r#"href="data:image/png;base64,{data}"/>"#)?;
            }
        }
        body.push('\n');
    }

    let Scene { width, height, .. } = scene;
    let mut out = String::from(r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#);
    write!(out, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}" "#)?;
    writeln!(out, r#"font-family="{FONTS}" stroke-linecap="round" stroke-linejoin="round">"#)?;
    writeln!(out, "<title>{}</title>", escape(&scene.description))?;
    icons.into_iter().try_for_each(|(id, icon)| write_icon(&mut out, id, icon))?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, Hex(PAPER))?;
    Ok(out + &body + "</svg>\n")
}

/// Named for its shape, so that pictures pasted into one web page do not swap icons.
fn id_of(icon: Pictogram) -> u32 {
    let mut hasher = DefaultHasher::new();
    icon.iter()
        .for_each(|layer| (layer.path, layer.color, layer.stroke.is_some()).hash(&mut hasher));
    hasher.finish() as u32
}

fn write_icon(out: &mut String, id: u32, icon: Pictogram) -> fmt::Result {
    write!(out, r#"<symbol id="i{id:x}" viewBox="0 0 {ICON} {ICON}" overflow="visible">"#)?;
    for layer in icon {
        let color = layer.color.map_or("currentColor".into(), |color| Hex(color).to_string());
        write!(out, r#"<path d="{}" "#, layer.path)?;
        match layer.stroke {
            Some(width) => write!(out, r#"fill="none" stroke="{color}" stroke-width="{width}"/>"#)?,
            None => write!(out, r#"fill="{color}"/>"#)?,
        }
    }
    writeln!(out, "</symbol>")
}

fn write_lines(out: &mut String, lines: &[Vec<Point>], pen: Pen) -> fmt::Result {
    let (color, width) = (Hex(pen.color), Short(pen.width));
    write!(out, r#"<path fill="none" stroke="{color}" stroke-width="{width}" "#)?;
    if pen.opacity < 1.0 {
        write!(out, r#"opacity="{}" "#, pen.opacity)?;
    }
    if let Some([dash, gap]) = pen.dash {
        write!(out, r#"stroke-dasharray="{dash} {gap}" "#)?;
    }
    out.push_str(r#"d=""#);
    for (index, &(x, y)) in lines.iter().flat_map(|line| line.iter().enumerate()) {
        write!(out, "{}{} {}", if index == 0 { 'M' } else { 'L' }, Short(x), Short(y))?;
    }
    write!(out, r#""/>"#)
}

fn write_text(out: &mut String, text: &str, (x, y): Point, style: TextStyle) -> fmt::Result {
    let [x, y, size] = [x, y, style.size].map(Short);
    write!(out, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{}""#, Hex(style.color))?;
    if style.is_bold {
        out.push_str(r#" font-weight="bold""#);
    }
    out.push_str(match style.anchor {
        Anchor::Start => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::End => r#" text-anchor="end""#,
    });
    write!(out, ">{}</text>", escape(text))
}

/// XML cannot hold most control characters, U+FFFE or U+FFFF in any form.
fn escape(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

struct Hex(Rgb);

impl Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// To a tenth of a pixel.
struct Short(f32);

impl Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", (self.0 * 10.0).round() / 10.0)
    }
}

impl Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, width, height] =
            [self.corner.0, self.corner.1, self.width, self.height].map(Short);
        write!(f, r#"x="{x}" y="{y}" width="{width}" height="{height}""#)
    }
}
