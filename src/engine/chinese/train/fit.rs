//! Ridge regression on sparse samples, by conjugate gradients.

/// Pulls weights that few samples speak for towards 0.
const RIDGE: f32 = 30.0;
const ITERATIONS: usize = 30;

/// A position's terms, and the value that they should add up to.
pub struct Sample {
    pub indices: Box<[u16]>,
    pub amounts: Box<[f32]>,
    pub label: f32,
}

impl Sample {
    pub fn estimate(&self, weights: &[f32]) -> f32 {
        // Four sums at once, since each addition must wait for the one before it.
        let mut sums = [0.0; 4];
        for (indices, amounts) in self.indices.chunks(4).zip(self.amounts.chunks(4)) {
            for ((sum, &index), amount) in sums.iter_mut().zip(indices).zip(amounts) {
                *sum += weights[usize::from(index)] * amount;
            }
        }
        sums.iter().sum()
    }

    fn terms(&self) -> impl Iterator<Item = (usize, f32)> {
        self.indices
            .iter()
            .map(|&i| usize::from(i))
            .zip(self.amounts.iter().copied())
    }
}

/// Moves `weights` towards those with the least squared error.
pub fn improve(weights: &mut [f32], samples: &[Sample]) {
    // Adds up each sample's terms times `factor`, and the ridge's own pull on `vector`.
    let gather = |vector: &[f32], factor: &dyn Fn(&Sample) -> f32| {
        let mut sums: Vec<f32> = vector.iter().map(|x| RIDGE * x).collect();
        for sample in samples {
            let factor = factor(sample);
            sample
                .terms()
                .for_each(|(index, amount)| sums[index] += factor * amount);
        }
        sums
    };
    let dot = |a: &[f32], b: &[f32]| -> f64 {
        a.iter()
            .zip(b)
            .map(|(&x, &y)| f64::from(x) * f64::from(y))
            .sum()
    };
    let mut scales = vec![RIDGE; weights.len()];
    for (index, amount) in samples.iter().flat_map(Sample::terms) {
        scales[index] += amount * amount;
    }

    let mut gradient = gather(weights, &|sample| sample.estimate(weights) - sample.label);
    let (mut direction, mut previous) = (vec![0.0; weights.len()], f64::INFINITY);
    for _ in 0..ITERATIONS {
        let scaled: Vec<f32> = gradient
            .iter()
            .zip(&scales)
            .map(|(g, scale)| g / scale)
            .collect();
        let size = dot(&gradient, &scaled);
        if size < 1e-12 {
            break;
        }
        let keep = (size / previous) as f32;
        direction
            .iter_mut()
            .zip(scaled)
            .for_each(|(d, g)| *d = keep * *d - g);
        let curvature = gather(&direction, &|sample| sample.estimate(&direction));
        let stride = (size / dot(&direction, &curvature)) as f32;
        weights
            .iter_mut()
            .zip(&direction)
            .for_each(|(w, d)| *w += stride * d);
        gradient
            .iter_mut()
            .zip(curvature)
            .for_each(|(g, c)| *g += stride * c);
        previous = size;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_weights_behind_exact_labels() {
        let (truth, mut rng) = ([0.5, -2.0, 0.0, 1.25, 3.0], fastrand::Rng::with_seed(1));
        let sample = |_| {
            let indices: Box<[u16]> = (0..5).filter(|_| rng.bool()).collect();
            let amounts = indices.iter().map(|_| 10.0 * rng.f32()).collect();
            let mut sample = Sample {
                indices,
                amounts,
                label: 0.0,
            };
            sample.label = sample.estimate(&truth);
            sample
        };
        let mut weights = [0.0; 5];
        improve(&mut weights, &(0..5000).map(sample).collect::<Vec<_>>());
        assert!(
            weights
                .iter()
                .zip(truth)
                .all(|(found, true_value)| (found - true_value).abs() < 0.05),
            "{weights:?}"
        );
    }
}
