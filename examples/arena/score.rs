//! A mean, and how sure it is.

/// One result a sitting. Sittings are independent; the hands within one are not.
#[derive(Default)]
pub struct Score(pub Vec<f64>);

impl Score {
    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn standard_error(&self) -> f64 {
        let (mean, count) = (self.mean(), self.0.len() as f64);
        (self.0.iter().map(|result| (result - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt()
    }

    /// At 95%, by the first two terms of Student's t.
    pub fn margin(&self) -> f64 {
        (1.96 + 2.5 / (self.0.len() - 1) as f64) * self.standard_error()
    }

    pub fn interval(&self) -> (f64, f64) {
        (self.mean() - self.margin(), self.mean() + self.margin())
    }
}
