use crate::SheetError;

/// The largest sheet that is read: 4 MiB.
pub const MAX_SHEET_BYTES: usize = 4 * 1024 * 1024;

/// Refuses a sheet of more than [`MAX_SHEET_BYTES`].
pub fn check_size(bytes: usize) -> Result<(), SheetError> {
    if bytes > MAX_SHEET_BYTES {
        return Err(SheetError::whole(
            "The sheet is over 4 MiB, which is too large for a score sheet.",
        ));
    }
    Ok(())
}

/// The text of a sheet file: UTF-8, or UTF-16 with a byte order mark. The mark is dropped.
///
/// A caller need read no more than `MAX_SHEET_BYTES + 1` bytes of a file.
pub fn decode(bytes: &[u8]) -> Result<String, SheetError> {
    check_size(bytes.len())?;
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => utf8(rest)?,
    };
    match text.split_once('\0') {
        Some((before, _)) => Err(unreadable_after(before)),
        None => Ok(text),
    }
}

fn utf8(bytes: &[u8]) -> Result<String, SheetError> {
    match str::from_utf8(bytes) {
        Ok(text) => Ok(text.to_owned()),
        Err(error) => Err(unreadable_after(&String::from_utf8_lossy(
            &bytes[..error.valid_up_to()],
        ))),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, SheetError> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let mut text = String::new();
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(letter.map_err(|_| unreadable_after(&text))?);
    }
    if odd.is_empty() {
        Ok(text)
    } else {
        Err(unreadable_after(&text))
    }
}

fn unreadable_after(good: &str) -> SheetError {
    SheetError::at(
        split_lines(good).count(),
        "This is not UTF-8 text. If the file is a score sheet, save it again with the encoding UTF-8.",
    )
}

/// Splits at LF, CRLF and CR. There is always a last line, though it may be empty.
pub(crate) fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split("\r\n").flat_map(|part| part.split(['\r', '\n']))
}
