//! Files that appear whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

/// How a [`Draft`]'s name ends until it is published. It begins with its target's name.
pub const DRAFT_SUFFIX: &str = ".partial";

/// A file being written beside its final place. Dropping it unpublished removes it.
pub struct Draft {
    writer: BufWriter<NamedTempFile>,
    target: PathBuf,
}

impl Draft {
    /// Only its owner may read the file.
    pub fn create(target: &Path) -> io::Result<Self> {
        let target = ordinary(target)?;
        let mut name = target.file_name().unwrap_or_default().to_owned();
        name.push(".");
        let file = tempfile::Builder::new()
            .prefix(&name)
            .suffix(DRAFT_SUFFIX)
            .tempfile_in(target.parent().unwrap_or(&target))?;
        Ok(Self {
            writer: BufWriter::with_capacity(1 << 16, file),
            target,
        })
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    pub fn sync(&mut self) -> io::Result<()> {
        self.writer.flush()?;
        self.writer.get_ref().as_file().sync_all()
    }

    /// Has it published under another name, on the same disk.
    pub fn redirect(&mut self, target: &Path) -> io::Result<()> {
        self.target = ordinary(target)?;
        Ok(())
    }

    pub fn publish(mut self) -> io::Result<()> {
        self.sync()?;
        self.writer.into_inner()?.persist(&self.target)?;
        sync_parent(&self.target)
    }
}

/// The file that `target` stands for. Publishing renames over it, which must not replace a link or a device.
fn ordinary(target: &Path) -> io::Result<PathBuf> {
    let target = fs::canonicalize(target).or_else(|_| std::path::absolute(target))?;
    if target.exists() && !target.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    Ok(target)
}

/// Makes the name `path` survive a power cut, which syncing its contents does not.
pub fn sync_parent(path: &Path) -> io::Result<()> {
    match std::path::absolute(path)?.parent() {
        // Windows cannot open a folder as a file, and journals names by itself.
        Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
}

/// Makes a folder that only its owner may look into, unless it is there already.
pub fn private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
