//! A still picture of a board, for lists, the home page and the first paint.

use fourfold_twenty48_rules::tile_value;

/// The number on a tile. Past six digits it is shortened, so that it still fits.
pub fn label(exponent: u8) -> String {
    match tile_value(exponent.min(63)) {
        0 => String::new(),
        value @ ..1_000_000 => value.to_string(),
        value @ ..1_000_000_000 => format!("{}M", value / 1_000_000),
        value => format!("{}B", value / 1_000_000_000),
    }
}

/// The HTML of one tile, or of an empty cell for exponent 0.
pub fn tile(exponent: u8) -> String {
    let label = label(exponent);
    format!(r#"<i data-kind="{exponent}" data-length="{}" data-label="{label}"></i>"#, label.len())
}

/// The HTML of a small picture of a board, given as exponents in reading order.
pub fn html(columns: u8, cells: &[u8]) -> String {
    let tiles: String = cells.iter().take(36).copied().map(tile).collect();
    let picture = format!(r#"<span class="picture tiles" data-columns="{columns}">{tiles}</span>"#);
    match cells.len() / usize::from(columns.max(1)) {
        // It takes the room of the square that has as many columns as it has rows.
        rows if rows > columns.into() => {
            format!(r#"<span class="tall" data-columns="{rows}">{picture}</span>"#)
        }
        _ => picture,
    }
}

/// The HTML of the example board that the home page shows a new visitor.
pub fn sample() -> String {
    html(4, &[0, 0, 1, 0, 0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11])
}

/// The HTML of the empty cells behind the tiles.
pub fn backdrop(cells: usize) -> String {
    format!(r#"<div class="wells">{}</div>"#, "<i></i>".repeat(cells))
}
