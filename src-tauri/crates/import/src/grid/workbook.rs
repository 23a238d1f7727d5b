//! xlsx, ods and xls workbooks.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{BufReader, Cursor, Read};

use calamine::{Data, DataType, Dimensions, Reader, SheetType, SheetVisible, Sheets, Xlsx};

use super::{DITTO, Grid, UNCALCULATED, size, tidy, within_limit};
use crate::Problem;

const MAX_UNPACKED_BYTES: u64 = 500_000_000;
const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

/// Text by row and column. Sparse, because one stray cell can lie a million rows down.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

/// An xlsx or ods file is a zip archive, and an xls file has a mark of its own.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_MAGIC) || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub fn read(bytes: &[u8]) -> Result<Vec<Grid>, Problem> {
    if bytes.starts_with(ZIP_MAGIC) {
        check_unpacked_size(bytes)?;
    }
    // The workbook reader indexes by what the file claims, and can panic on a damaged one.
    std::panic::catch_unwind(|| visible_sheets(bytes))
        .unwrap_or_else(|_| Err(unreadable("its parts do not fit together")))
}

fn unreadable(cause: impl Display) -> Problem {
    Problem::new(format!(
        "this workbook cannot be read ({cause}). If it has a password or is damaged, save it again as xlsx, ods or CSV"
    ))
}

fn too_large() -> Problem {
    Problem::new("this workbook unpacks to more than the limit of 500 MB")
}

fn check_unpacked_size(bytes: &[u8]) -> Result<(), Problem> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut left = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let declared = archive.by_index_raw(index).map_err(unreadable)?.size();
        left = left.checked_sub(declared).ok_or_else(too_large)?;
    }
    // The sizes above are only the file's own word.
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let declared = part.size();
        let mut part = part.take(declared + 1);
        within_limit(size::xlsx_cells(&mut part).map_err(unreadable)?)?;
        if part.limit() == 0 {
            return Err(unreadable("it unpacks to more than it declares"));
        }
    }
    let content = archive.by_name("content.xml").map(BufReader::new);
    if content.is_ok_and(|content| size::ods_bytes(content) > MAX_UNPACKED_BYTES) {
        return Err(too_large());
    }
    Ok(())
}

fn visible_sheets(bytes: &[u8]) -> Result<Vec<Grid>, Problem> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let mut grids = Vec::new();
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        let merges = match &mut book {
            Sheets::Xlsx(book) => book
                .merge_cells_by_sheet_name(&sheet.name)
                .map_err(unreadable)?,
            Sheets::Xls(book) => book
                .merge_cells_by_sheet_name(&sheet.name)
                .map_err(unreadable)?,
            _ => Vec::new(),
        };
        let mut cells = match &mut book {
            Sheets::Xlsx(book) => read_xlsx(book, &sheet.name)?,
            book => {
                let range = book.worksheet_range(&sheet.name).map_err(unreadable)?;
                let ((top, left), mut cells) = (range.start().unwrap_or_default(), Cells::new());
                for (row, column, data) in range.used_cells() {
                    put(&mut cells, (top + row as u32, left + column as u32), data);
                }
                cells
            }
        };
        mark_merged(&mut cells, &merges)?;
        let width = |row: &BTreeMap<u32, _>| row.keys().last().map_or(0, |last| last + 1);
        within_limit(cells.values().map(|row| width(row) as usize).sum())?;
        let grid = grids.push_mut(Grid::default());
        grid.sheet = Some(sheet.name);
        for (row, mut filled) in cells {
            let cells = (0..width(&filled)).map(|at| filled.remove(&at).unwrap_or_default());
            grid.push(row as usize + 1, cells.collect());
        }
    }
    Ok(grids)
}

fn read_xlsx(book: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Cells, Problem> {
    let mut reader = book.worksheet_cells_reader(sheet).map_err(unreadable)?;
    // Many cells can share one long text.
    let (mut left, mut cells) = (MAX_UNPACKED_BYTES, Cells::new());
    let mut next = || reader.next_cell_with_formula_metadata().map_err(unreadable);
    while let Some(cell) = next()? {
        let length = cell.value.get_string().map_or(0, str::len);
        left = left.checked_sub(length as u64).ok_or_else(too_large)?;
        let data = match Data::from(cell.value) {
            Data::Empty if cell.formula.is_some() => Data::String(UNCALCULATED.to_owned()),
            data => data,
        };
        put(&mut cells, cell.pos, &data);
    }
    Ok(cells)
}

/// Puts a ditto mark in each cell that is merged with a filled one above it.
fn mark_merged(cells: &mut Cells, merges: &[Dimensions]) -> Result<(), Problem> {
    let mut covered = 0;
    for merge in merges.iter().filter(|merge| merge.end.0 > merge.start.0) {
        let (top, left) = merge.start;
        if !cells.get(&top).is_some_and(|row| row.contains_key(&left)) {
            continue;
        }
        for (_, row) in cells.range_mut(top + 1..=merge.end.0) {
            row.insert(left, DITTO.to_owned());
            covered += 1;
        }
        within_limit(covered)?;
    }
    Ok(())
}

fn put(cells: &mut Cells, (row, column): (u32, u32), data: &Data) {
    let text = match (data, data.get_datetime().and_then(|it| it.as_datetime())) {
        (Data::DateTime(stamp), Some(moment)) if stamp.is_datetime() && stamp.as_f64() >= 1.0 => {
            format!("{}", moment.format("%Y-%m-%d %H:%M")).replace(" 00:00", "")
        }
        (_, Some(moment)) => moment.format("%H:%M").to_string(),
        _ => tidy(&data.to_string()),
    };
    if !text.is_empty() {
        cells.entry(row).or_default().insert(column, text);
    }
}
