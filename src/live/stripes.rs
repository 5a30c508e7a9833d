//! A lock for every id, in bounded memory: ids share a fixed set of locks, so nobody may hold two of one set.

use tokio::sync::{Mutex, MutexGuard};

pub struct Stripes([Mutex<()>; 61]);

impl Default for Stripes {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Mutex::default()))
    }
}

impl Stripes {
    pub async fn lock(&self, id: u64) -> MutexGuard<'_, ()> {
        self.0[(id % self.0.len() as u64) as usize].lock().await
    }
}
