//! The benchmark's baseline: the app's window and settings around a page of one line.

#[path = "src/webkit.rs"]
mod webkit;

use std::borrow::Cow;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Wry};

const FILES: [(&str, &[u8]); 3] = [
    ("/index.html", include_bytes!("../ui/bare/index.html")),
    ("/page.css", include_bytes!("../ui/bare/page.css")),
    ("/page.js", include_bytes!("../ui/bare/page.js")),
];

struct Page;

impl Assets<Wry> for Page {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        let (_, bytes) = FILES.iter().find(|(name, _)| *name == key.as_ref())?;
        Some(Cow::Borrowed(bytes))
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        let files = FILES.iter();
        Box::new(files.map(|&(name, bytes)| (name.into(), bytes.into())))
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}

fn main() -> tauri::Result<()> {
    webkit::tune();
    tauri::Builder::default().run(tauri::generate_context!(assets = Page))
}
