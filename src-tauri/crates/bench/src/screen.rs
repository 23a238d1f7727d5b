//! The X server: real key presses in, real pixels out.

use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{
    ConnectionExt as _, ImageFormat, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, Rectangle, Window,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::{CURRENT_TIME, NONE};

use crate::Result;
use crate::figures::millis_since;

pub const fn area(x: i16, y: i16, width: u16, height: u16) -> Rectangle {
    Rectangle {
        x,
        y,
        width,
        height,
    }
}

/// Four bytes a pixel: blue, green, red and a spare.
pub type Pixels = Vec<u8>;

const PATIENCE: Duration = Duration::from_secs(20);
const POLL: Duration = Duration::from_micros(250);

pub struct Screen {
    x: RustConnection,
    root: Window,
}

impl Screen {
    pub fn connect() -> Result<Self> {
        let (x, screen) = x11rb::connect(None)?;
        let root = x.setup().roots[screen].root;
        x.damage_query_version(1, 1)?.reply()?;
        x.damage_create(x.generate_id()?, root, ReportLevel::RAW_RECTANGLES)?;
        // With no window manager, keys go to the window under the pointer. Nothing here hovers.
        x.warp_pointer(NONE, root, 0, 0, 0, 0, 4, 360)?.check()?;
        Ok(Self { x, root })
    }

    pub fn pixels(&self, area: Rectangle) -> Result<Pixels> {
        let Rectangle { x, y, .. } = area;
        let format = ImageFormat::Z_PIXMAP;
        let image = (self.x).get_image(format, self.root, x, y, area.width, area.height, !0)?;
        Ok(image.reply()?.data)
    }

    /// `\n` is Enter.
    pub fn press(&self, key: char) -> Result<()> {
        let symbol = if key == '\n' { 0xff0d } else { key.into() };
        let (first, last) = (self.x.setup().min_keycode, self.x.setup().max_keycode);
        let map = self.x.get_keyboard_mapping(first, last - first)?.reply()?;
        let mut keys = map.keysyms.chunks(map.keysyms_per_keycode.into());
        let code = keys.position(|key| key[0] == symbol).ok_or("no such key")?;
        for event in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            (self.x).xtest_fake_input(event, first + code as u8, CURRENT_TIME, NONE, 0, 0, 0)?;
        }
        Ok(self.x.flush()?)
    }

    /// The milliseconds from a key press to the first change in `area`.
    pub fn press_and_see(&self, key: char, area: Rectangle) -> Result<f64> {
        let before = self.pixels(area)?;
        self.was_drawn_on()?;
        self.press(key)?;
        let pressed = Instant::now();
        let seen = self.wait_for(area, pressed, |now| *now != before);
        seen.map_err(|cause| format!("after the key {key:?}, {cause}").into())
    }

    /// The milliseconds from `since` until `area` is drawn as wanted.
    pub fn wait_for(
        &self,
        area: Rectangle,
        since: Instant,
        is_wanted: impl Fn(&Pixels) -> bool,
    ) -> Result<f64> {
        let started = Instant::now();
        while started.elapsed() < PATIENCE {
            // Fetching pixels all the time would slow down what is being measured.
            if !self.was_drawn_on()? {
                sleep(POLL);
            } else if is_wanted(&self.pixels(area)?) {
                return Ok(millis_since(since));
            }
        }
        Err("the window did not show what was expected".into())
    }

    fn was_drawn_on(&self) -> Result<bool> {
        let mut drawn = false;
        while self.x.poll_for_event()?.is_some() {
            drawn = true;
        }
        Ok(drawn)
    }
}
