//! The table's sounds, synthesised with Web Audio.

use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioNode, AudioParam, AudioScheduledSourceNode,
    BiquadFilterType,
};

use crate::engine::FastRng;

/// Sounds closer together than this, in seconds, would only be a clatter.
const SHORTEST_GAP: f64 = 0.05;
/// A rising G major chord.
const WIN: Tune = &[(0, 12), (2, 16), (4, 19), (6, 24)];
const SEMITONE: f32 = 1.059_463;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// This many cards sliding off the deck.
    Deal(usize),
    Play,
    Chips,
    Drum,
    Win,
    /// A rubber stamp coming down. A sigh follows it, unless the viewer has won the hand.
    Stamp {
        is_win: bool,
    },
    Tune(Tune),
}

/// Notes, each as the twentieths of a second before it starts and its semitones above the G below middle C.
type Tune = &'static [(u8, u8)];

/// When a sound starts, in seconds, and its pitch in hertz.
type Stroke = (f64, f32);

impl Sound {
    /// A doorbell, for the player's turn at a table for friends.
    pub const CHIME: Sound = Sound::Tune(&[(0, 28), (3, 24)]);
}

/// Browsers allow one to be made, or woken, only after a tap or a key.
pub struct Speaker {
    context: AudioContext,
    noise: AudioBuffer,
    last_sound: f64,
}

impl Speaker {
    pub fn new() -> Result<Speaker, JsValue> {
        let (context, mut rng) = (AudioContext::new()?, FastRng::FIXED);
        let samples: Vec<f32> = (0..12_000).map(|_| rng.fraction() * 2.0 - 1.0).collect();
        let noise = context.create_buffer(1, samples.len() as u32, 48_000.0)?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Speaker { context, noise, last_sound: -1.0 })
    }

    /// Starts it again if the browser has suspended it.
    pub fn wake(&self) {
        if self.context.state() != AudioContextState::Running {
            let _ = self.context.resume();
        }
    }

    pub fn play(&mut self, sound: Sound) -> Result<(), JsValue> {
        let now = self.context.current_time();
        if now - self.last_sound < SHORTEST_GAP {
            return Ok(());
        }
        self.last_sound = now;
        match sound {
            Sound::Deal(cards) => {
                let card = |card: usize| (now + 0.075 * card as f64, 2400.0 + 350.0 * (card % 3) as f32);
                self.swish(&(0..cards).map(card).collect::<Vec<_>>(), 0.07, 0.06)
            }
            Sound::Play => {
                self.swish(&[(now, 1500.0)], 0.13, 0.09)?;
                self.tone(&[(now + 0.03, 170.0)], 0.06, 0.07)
            }
            Sound::Chips => {
                let clicks =
                    [(now, 2650.0), (now + 0.06, 3150.0), (now + 0.11, 2350.0), (now + 0.18, 2900.0)];
                self.tone(&clicks, 0.022, 0.048)?;
                self.swish(&clicks.map(|(at, pitch)| (at, pitch * 1.6)), 0.04, 0.025)
            }
            Sound::Drum => {
                let beats = [now, now + 0.16, now + 0.32];
                self.tone(&beats.map(|at| (at, 110.0)), 0.14, 0.155)?;
                self.swish(&beats.map(|at| (at, 420.0)), 0.1, 0.1)
            }
            Sound::Stamp { is_win } => {
                self.swish(&[(now + 0.2, 300.0)], 0.5, 0.14)?;
                self.tone(&[(now + 0.2, 80.0)], 0.35, 0.25)?;
                self.tune(now + 0.45, if is_win { WIN } else { &[(0, 3), (5, 0)] })
            }
            Sound::Tune(notes) => self.tune(now, notes),
            Sound::Win => self.tune(now, WIN),
        }
    }

    fn tune(&self, from: f64, notes: Tune) -> Result<(), JsValue> {
        notes.iter().try_for_each(|&(start, semitones)| {
            let pitch = (0..semitones).fold(196.0, |pitch, _| pitch * SEMITONE);
            let at = from + 0.05 * f64::from(start);
            self.tone(&[(at, pitch)], 0.06, 0.9)?;
            self.tone(&[(at, 2.0 * pitch)], 0.015, 0.4)
        })
    }

    /// Plays filtered noise, which sounds like paper on cloth.
    fn swish(&self, strokes: &[Stroke], volume: f32, seconds: f64) -> Result<(), JsValue> {
        let (source, filter) = (self.context.create_buffer_source()?, self.context.create_biquad_filter()?);
        source.set_buffer(Some(&self.noise));
        source.set_loop(true);
        filter.set_type(BiquadFilterType::Bandpass);
        source.connect_with_audio_node(&filter)?;
        self.strike(&source, &filter, &filter.frequency(), strokes, volume, seconds)
    }

    fn tone(&self, strokes: &[Stroke], volume: f32, seconds: f64) -> Result<(), JsValue> {
        let oscillator = self.context.create_oscillator()?;
        self.strike(&oscillator, &oscillator, &oscillator.frequency(), strokes, volume, seconds)
    }

    /// Sends `output` to the speakers for each stroke, with a quick attack and a smooth decay so that it does
    /// not click. The strokes share their nodes, which are slow to make, and so must not overlap.
    fn strike(
        &self,
        source: &AudioScheduledSourceNode,
        output: &AudioNode,
        pitch: &AudioParam,
        strokes: &[Stroke],
        volume: f32,
        seconds: f64,
    ) -> Result<(), JsValue> {
        let (Some(first), Some(last)) = (strokes.first(), strokes.last()) else { return Ok(()) };
        let amplifier = self.context.create_gain()?;
        let gain = amplifier.gain();
        gain.set_value(0.0);
        pitch.set_value(first.1);
        for &(at, hertz) in strokes {
            pitch.set_value_at_time(hertz, at)?;
            gain.set_value_at_time(0.0, at)?;
            gain.linear_ramp_to_value_at_time(volume, at + 0.006)?;
            gain.exponential_ramp_to_value_at_time(0.0001, at + seconds)?;
        }
        output.connect_with_audio_node(&amplifier)?.connect_with_audio_node(&self.context.destination())?;
        source.start_with_when(first.0)?;
        source.stop_with_when(last.0 + seconds)
    }
}
