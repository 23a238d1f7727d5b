use std::fmt;

/// Why a sheet cannot be read. It prints as `line N: cause`, or as the cause alone when no single
/// line is to blame.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SheetError {
    /// Counted from 1, blank lines too.
    pub line: Option<usize>,
    pub cause: String,
}

impl SheetError {
    pub fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self {
            line: Some(line),
            cause: cause.to_string(),
        }
    }

    pub fn whole(cause: impl fmt::Display) -> Self {
        Self {
            line: None,
            cause: cause.to_string(),
        }
    }
}

impl fmt::Display for SheetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for SheetError {}
