//! The ways that programs save the same results.

use std::io::{Cursor, Read, Write};

use astral_export::{ExportFormat, RULES_SHEET, export};
use astral_import::results::Options;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use zip::write::SimpleFileOptions;

use crate::readings::{check, described, read, read_with, refuses};
use crate::support::{counted_games, import, ledger_of, sample};

const FILE: &str = "Date,Jürgen,Zoë\n2026-03-05,12,9\n";
const GAME: [&str; 1] = ["2026-03-05 Jürgen=12/1 Zoë=9/2"];

#[test]
fn unicode_needs_no_question() {
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{FILE}");
        check(
            text.encode_utf16().flat_map(unit).collect::<Vec<_>>(),
            &GAME,
        );
    }
    check(format!("\u{feff}{FILE}"), &GAME);
    check(FILE.replace('ü', "u\u{308}"), &GAME);
    check(FILE.replace('ü', "Ã¼"), &GAME);
}

#[test]
fn any_other_encoding_can_be_named() {
    let utf16: Vec<u8> = FILE.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (name, file) in [
        ("latin1", &b"Date,J\xfcrgen,Zo\xeb\n2026-03-05,12,9\n"[..]),
        ("macintosh", b"Date,J\x9frgen,Zo\x91\r2026-03-05,12,9\r"),
        ("CP850", b"Date,J\x81rgen,Zo\x89\r\n2026-03-05,12,9\r\n"),
        ("utf-16be", &utf16),
    ] {
        let said = Options {
            encoding: Some(name.into()),
            ..Options::default()
        };
        assert_eq!(described(&read_with(file, &said)), GAME, "{name}");
    }
}

#[test]
fn merged_cells_count_in_xls() {
    // Ada's name is merged over three games, and the date over two.
    let reading = read(std::fs::read(sample("merged-cells.xls")).unwrap());
    let games = [
        "2026-03-05 Ada=12/1 Bo=9/2",
        "2026-03-05 Ada=4/2 Bo=7/1",
        "2026-03-12 Ada=8/1 Cy=5/2",
    ];
    assert_eq!(described(&reading), games);
}

#[test]
fn separators_and_quotes() {
    for separator in [";", "\t", "|", ", ", "   "] {
        let file = FILE.replace(',', separator);
        check(&file, &GAME);
        check(
            format!("Spring: 2026\nKept by Ada / Bo\n\n{file}\nAda pays next time\n"),
            &GAME,
        );
    }
    check("sep=;\nDate;Jürgen;Zoë\n2026-03-05;12,0;9,0", &GAME);
    check("\"Date,Jürgen,Zoë\"\n\"2026-03-05,12,9\"", &GAME);
    check(
        "Date, \"Jürgen\", \"Zoë\"\n\"March 5, 2026\", \"12\", \"9\"",
        &GAME,
    );
}

#[test]
fn date_spellings() {
    for date in [
        "2026/3/5",
        "05.03.2026",
        "5. März 2026",
        "Thursday 5th March 2026",
        "Mar 5 2026",
        "05-Mar-26",
        "5 de marzo de 2026",
        "20260305",
        "46086",
        "2026年3月5日",
        "2026-03-05T19:30:00+01:00",
        "2026-03-05 00:00:00",
        "Thu Mar 5 19:30:00 2026",
    ] {
        check(FILE.replace("2026-03-05", date), &GAME);
    }
    let nights = |file: &str| {
        read(file)
            .games
            .iter()
            .map(|game| game.night.to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        nights("Date,Ada,Bo\n05/03/26,12,9\n19/03/26,12,9"),
        ["2026-03-05", "2026-03-19"]
    );
    assert_eq!(
        nights("Date,Ada,Bo\n5/3/26,12,9\n19/3/26,12,9"),
        ["2026-03-05", "2026-03-19"]
    );
}

#[test]
fn a_workbook_with_notes_merged_cells_and_standings() {
    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, "Kept since 2019").unwrap();
    let sheet = book.add_worksheet();
    let (plain, day) = (Format::new(), Format::new().set_num_format("mm/dd/yy"));
    sheet
        .merge_range(0, 1, 0, 4, "Spring league", &plain)
        .unwrap();
    sheet
        .write_row(2, 1, ["Date", "Game", "Player", "Points"])
        .unwrap();
    sheet.merge_range(3, 1, 6, 1, "", &plain).unwrap();
    sheet
        .write_with_format(3, 1, ExcelDateTime::from_ymd(2026, 3, 5).unwrap(), &day)
        .unwrap();
    sheet.merge_range(3, 2, 4, 2, "1", &plain).unwrap();
    sheet.merge_range(5, 2, 6, 2, "2", &plain).unwrap();
    sheet
        .write_column(3, 3, ["Jürgen", "Zoë", "Jürgen", "Zoë"])
        .unwrap();
    sheet.write_column(3, 4, [12, 9, 3, 5]).unwrap();
    let standings = book.add_worksheet();
    standings
        .write_column(0, 0, ["Player", "Jürgen", "Zoë"])
        .unwrap();
    standings
        .write_column(0, 1, ["Points", "15", "14"])
        .unwrap();
    let games = described(&read(book.save_to_buffer().unwrap()));
    assert_eq!(games, [GAME[0], "2026-03-05 Jürgen=3/2 Zoë=5/1"]);
}

/// A workbook from each sheet's name and comma-separated rows.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut book = Workbook::new();
    for (name, rows) in sheets {
        let sheet = book.add_worksheet().set_name(*name).unwrap();
        for (row, line) in (0..).zip(rows.lines()) {
            for (column, cell) in (0..).zip(line.split(',')) {
                match cell.parse::<u32>() {
                    Ok(number) => sheet.write(row, column, number).unwrap(),
                    Err(_) => sheet.write(row, column, cell).unwrap(),
                };
            }
        }
    }
    book.save_to_buffer().unwrap()
}

/// A workbook that has `cell` as the XML of each 777 in `rows`.
fn with_formulas(rows: &str, cell: &str) -> Vec<u8> {
    let mut book = zip::ZipArchive::new(Cursor::new(workbook(&[("Games", rows)]))).unwrap();
    let mut parts = Vec::new();
    for at in 0..book.len() {
        let (mut part, mut text) = (book.by_index(at).unwrap(), String::new());
        part.read_to_string(&mut text).unwrap();
        parts.push((
            part.name().unwrap().into_owned(),
            text.replace("><v>777</v>", cell),
        ));
    }
    let parts: Vec<_> = parts
        .iter()
        .map(|(name, text)| (&**name, &**text))
        .collect();
    zipped(&parts)
}

#[test]
fn a_formula_without_a_value_is_no_absence() {
    let gap = "Date,Jürgen,Zoë,Cy\n2026-03-05,12,9,777";
    for (cell, cause) in [
        ("><f>3+4</f><v/>", "this formula has no stored value"),
        (" t=\"e\"><f>NA()</f><v>#N/A</v>", "\"#N/A\""),
        (" t=\"e\"><f>1/0</f><v>#DIV/0!</v>", "\"#DIV/0!\""),
    ] {
        let named = format!("line 2, column D: {cause}");
        refuses(with_formulas(gap, cell), &named);
        refuses(
            with_formulas(&format!("{gap}\n2026-03-12,5,7,3"), cell),
            &named,
        );
        let totals = "Date,Jürgen,Zoë,Total\n2026-03-05,12,9,777\nTotal,777,777,777";
        check(with_formulas(totals, cell), &GAME);
    }
    check(with_formulas(gap, " t=\"str\"><f>T(0)</f><v></v>"), &GAME);
    refuses(gap.replace("777", "#N/A"), "line 2, column D");
}

#[test]
fn equal_games_on_two_sheets_both_count() {
    let book = workbook(&[("Round 1", FILE), ("Round 2", FILE)]);
    let ledger = ledger_of(FILE);
    let report = import(&ledger, &book);
    assert_eq!((report.added, report.known), (1, 1));
    assert!(report.notes[0].ends_with("the sheets \"Round 1\", \"Round 2\""));
    assert!(report.warnings[0].ends_with("Both count"));
    assert_eq!(import(&ledger, &book).added, 0);
    assert_eq!(counted_games(&ledger), [GAME[0], GAME[0]]);
}

#[test]
fn sheets_that_hold_no_games_of_their_own_are_left_out() {
    let games = format!("{FILE}2026-03-12,5,7");
    let awards = "Date,Jürgen,Zoë\n2026-03-05,10,0\n2026-03-12,0,10";
    let dues = "Date,Jürgen,Zoë,Cy\n2026-03-05,10,10,5";
    for other in [
        ("League points", awards),
        ("Sheet2", awards),
        ("Dues", dues),
        ("Backup", FILE),
        ("Print", games.as_str()),
    ] {
        let reading = read(workbook(&[("Games", &games), other]));
        assert_eq!(
            described(&reading),
            [GAME[0], "2026-03-12 Jürgen=5/2 Zoë=7/1"]
        );
        let note = format!("sheet \"{}\" is left out", other.0);
        assert!(reading.findings.notes[0].starts_with(&note), "{note}");
    }
    check(workbook(&[("Summary", FILE)]), &GAME);
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn an_open_document_spreadsheet() {
    let text = |text| {
        format!(
            r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let number = |n| {
        format!(
            r#"<table:table-cell office:value-type="float" office:value="{n}"></table:table-cell>"#
        )
    };
    let date = r#"<table:table-cell office:value-type="date" office:date-value="2026-03-05"></table:table-cell>"#;
    let content = format!(
        r#"<office:document-content><table:table table:name="Results"><table:table-row>{}{}{}</table:table-row><table:table-row>{date}{}{}</table:table-row></table:table></office:document-content>"#,
        text("Date"),
        text("Jürgen"),
        text("Zoë"),
        number(12),
        number(9),
    );
    let ods = |content: &str| {
        zipped(&[
            ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
            (
                "META-INF/manifest.xml",
                "<manifest:manifest></manifest:manifest>",
            ),
            ("content.xml", content),
        ])
    };
    check(ods(&content), &GAME);
    let with_repeats = |cell: &str| {
        ods(&content.replace("</table:table>", &format!(r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="90" {cell}></table:table-cell></table:table-row></table:table>"#)))
    };
    check(with_repeats(""), &GAME);
    refuses(
        with_repeats(r#"office:value-type="float" office:value="1""#),
        "500 MB",
    );
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    let with_size = |size: u32| {
        let mut book = zipped(&[("xl/workbook.xml", &"0".repeat(1000))]);
        let directory = book
            .windows(4)
            .position(|bytes| bytes == b"PK\x01\x02")
            .unwrap();
        book[directory + 24..directory + 28].copy_from_slice(&size.to_le_bytes());
        book
    };
    refuses(with_size(500_000_001), "500 MB");
    refuses(with_size(10), "cannot be read");
}

#[test]
fn a_sheet_past_the_cell_limit_is_refused() {
    refuses(
        format!("{}1\n", ",".repeat(999)).repeat(20_001),
        "20 million cells",
    );
    let rows = r#"<row><c r="XFD1"><v>1</v></c></row>"#.repeat(1221);
    refuses(
        zipped(&[("xl/worksheets/sheet1.xml", &rows)]),
        "20 million cells",
    );
}

#[test]
fn only_our_own_sheet_of_rules_goes_unmentioned() {
    let mentions_rules = |file: &[u8]| {
        let notes = read(file).findings.notes;
        notes.iter().any(|note| note.contains(RULES_SHEET))
    };
    let ours = export(
        &ledger_of("Date,Player,Points,Season,Astral ID\n2026-03-05,Ada,12,Spring,id-1\n2026-03-05,Bo,9,Spring,id-1"),
        None,
        ExportFormat::Xlsx,
    )
    .unwrap();
    assert!(read(&ours).sheets.iter().any(|sheet| sheet == RULES_SHEET));
    assert!(!mentions_rules(&ours));

    let mut theirs = Workbook::new();
    let results = [["Date", "Ada", "Bo"], ["2026-03-05", "12", "9"]];
    theirs
        .add_worksheet()
        .write_row_matrix(0, 0, results)
        .unwrap();
    let rules = theirs.add_worksheet().set_name(RULES_SHEET).unwrap();
    rules
        .write_row_matrix(0, 0, [["Rule", "Why"], ["Be on time", "It is polite"]])
        .unwrap();
    assert!(mentions_rules(&theirs.save_to_buffer().unwrap()));
}
