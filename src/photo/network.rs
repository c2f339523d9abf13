//! Runs a small convolutional network.
//!
//! `train/train.py` writes its file, layer by layer. A layer has four bytes: its kernel's side, its stride, and how
//! many channels go in and come out. Then each channel that comes out has a bias and a scale, as little-endian `f32`,
//! and its weights as `i8`, by row, column and channel.

use image::RgbImage;
use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView2, ArrayViewMut2};

/// Added to a pixel before its logarithm is taken, so that noise in the dark does not loom large.
const DARKNESS: f32 = 24.0;

/// Rows of places, each with the same channels.
pub struct Map {
    pub width: usize,
    pub height: usize,
    channels: usize,
    values: Vec<f32>,
}

impl Map {
    pub fn at(&self, x: usize, y: usize) -> &[f32] {
        &self.values[(y * self.width + x) * self.channels..][..self.channels]
    }

    /// Logarithms about their mean, so that a shadow or an exposure changes no contrast.
    fn of_picture(picture: &RgbImage) -> Self {
        let logarithms: [f32; 256] = std::array::from_fn(|level| (level as f32 + DARKNESS).ln());
        let total: f64 = picture.iter().map(|&level| f64::from(logarithms[usize::from(level)])).sum();
        let mean = (total / picture.len() as f64) as f32;
        let values = picture.iter().map(|&level| logarithms[usize::from(level)] - mean).collect();
        Self { width: picture.width() as usize, height: picture.height() as usize, channels: 3, values }
    }

    /// With so many places of zeros on every side.
    fn padded(&self, padding: usize) -> Self {
        let width = self.width + 2 * padding;
        let height = self.height + 2 * padding;
        let mut values = vec![0.0; width * height * self.channels];
        for (y, row) in self.values.chunks(self.width * self.channels).enumerate() {
            values[((y + padding) * width + padding) * self.channels..][..row.len()].copy_from_slice(row);
        }
        Self { width, height, channels: self.channels, values }
    }
}

pub struct Network {
    layers: Vec<Layer>,
}

impl Network {
    pub fn load(mut file: &[u8]) -> Self {
        Self { layers: std::iter::from_fn(|| Layer::take(&mut file)).collect() }
    }

    /// The picture's sides must be whole multiples of the network's stride.
    pub fn run(&self, picture: &RgbImage) -> Map {
        let mut map = Map::of_picture(picture);
        for (index, layer) in self.layers.iter().enumerate() {
            if index > 0 {
                map.values.iter_mut().for_each(|value| *value = value.max(0.0));
            }
            map = layer.convolve(&map);
        }
        map
    }
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

struct Layer {
    kernel: usize,
    stride: usize,
    /// A column for each channel that comes out.
    weights: Array2<f32>,
    biases: Vec<f32>,
}

impl Layer {
    fn take(file: &mut &[u8]) -> Option<Self> {
        let [kernel, stride, inputs, outputs] = take(file)?.map(usize::from);
        let mut weights = Array2::zeros((kernel * kernel * inputs, outputs));
        let mut biases = Vec::new();
        for column in weights.columns_mut() {
            biases.push(f32::from_le_bytes(take(file)?));
            let scale = f32::from_le_bytes(take(file)?);
            for weight in column {
                *weight = f32::from(i8::from_le_bytes(take(file)?)) * scale;
            }
        }
        Some(Self { kernel, stride, weights, biases })
    }

    /// Each row of the result is one product of matrices: the patches along that row, times the weights.
    fn convolve(&self, map: &Map) -> Map {
        let width = map.width / self.stride;
        let height = map.height / self.stride;
        let channels = self.biases.len();
        let padded = map.padded((self.kernel - self.stride) / 2);
        let mut values = self.biases.repeat(width * height);
        let mut patches = Vec::new();
        for (y, row) in values.chunks_mut(width * channels).enumerate() {
            patches.clear();
            for x in 0..width {
                for line in 0..self.kernel {
                    let first = ((y * self.stride + line) * padded.width + x * self.stride) * map.channels;
                    patches.extend_from_slice(&padded.values[first..first + self.kernel * map.channels]);
                }
            }
            let patches = ArrayView2::from_shape((width, self.weights.nrows()), &patches).expect("a patch a place");
            let mut row = ArrayViewMut2::from_shape((width, channels), row).expect("a whole row");
            general_mat_mul(1.0, &patches, &self.weights, 1.0, &mut row);
        }
        Map { width, height, channels, values }
    }
}

fn take<const LENGTH: usize>(file: &mut &[u8]) -> Option<[u8; LENGTH]> {
    let (first, rest) = file.split_first_chunk()?;
    *file = rest;
    Some(*first)
}
