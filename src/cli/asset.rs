//! The file that a long command writes at its end.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};

pub struct Asset(PathBuf);

impl Asset {
    /// Fails now, rather than after the work, if the file cannot be written. What it holds is kept.
    pub fn reserve(path: PathBuf) -> Result<Self> {
        let existed = path.exists();
        let opened = fs::File::options().append(true).create(true).open(&path);
        opened
            .and_then(|_| {
                if existed {
                    Ok(())
                } else {
                    fs::remove_file(&path)
                }
            })
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self(path))
    }

    pub fn write(self, content: impl AsRef<[u8]>) -> Result<()> {
        let path = self.0.display();
        fs::write(&self.0, content).with_context(|| format!("cannot write {path}"))?;
        say!("Wrote {path}")
    }
}
