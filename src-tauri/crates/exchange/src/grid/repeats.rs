//! An ods file can say "this row, a million times" in a few bytes. That counts as unpacking too.

use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};

/// What one cell takes in memory besides its text.
const CELL_BYTES: u64 = 32;

fn repeats(element: &BytesStart<'_>, attribute: &str) -> u64 {
    let found = element.try_get_attribute(attribute).ok().flatten();
    found
        .and_then(|count| count.value.parse().ok())
        .unwrap_or(1)
}

/// How many bytes the sheets in `content.xml` take once their repeats are written out. Blank rows
/// and columns count only as far as a filled cell lies beyond them.
pub fn expanded_size(content: impl BufRead) -> u64 {
    let mut xml = quick_xml::Reader::from_reader(content);
    let mut buffer = Vec::new();
    let (mut size, mut row, mut column, mut width, mut height) =
        (0_u64, 0_u64, 0_u64, 0_u64, 0_u64);
    let (mut rows, mut columns) = (1_u64, 1_u64);
    let frame = |width: u64, height: u64| width.saturating_mul(height).saturating_mul(CELL_BYTES);
    loop {
        buffer.clear();
        let text = match xml.read_event_into(&mut buffer) {
            Ok(Event::Start(element) | Event::Empty(element)) => match element.name().as_ref() {
                "table:table" => {
                    size = size.saturating_add(frame(width, height));
                    (row, width, height) = (0, 0, 0);
                    0
                }
                "table:table-row" => {
                    rows = repeats(&element, "table:number-rows-repeated");
                    (row, column) = (row.saturating_add(rows), 0);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = repeats(&element, "table:number-columns-repeated");
                    column = column.saturating_add(columns);
                    let is_filled = element.contains("value") || element.contains("formula");
                    if is_filled { element.len() as u64 } else { 0 }
                }
                "text:s" => repeats(&element, "text:c"),
                _ => 0,
            },
            Ok(Event::Text(text)) => text.trim().len() as u64,
            // The workbook reader reports a malformed file.
            Ok(Event::Eof) | Err(_) => return size.saturating_add(frame(width, height)),
            Ok(_) => 0,
        };
        if text > 0 {
            (width, height) = (width.max(column), row);
            size = size.saturating_add(text.saturating_mul(rows).saturating_mul(columns));
        }
    }
}
