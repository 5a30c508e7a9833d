//! Files that appear whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

/// What a [`Draft`] adds to its file's name until it is published.
pub const DRAFT_SUFFIX: &str = ".partial";

/// A file being written beside its final place. Dropping it unpublished removes it.
pub struct Draft {
    writer: BufWriter<File>,
    draft: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// Only its owner may read the file.
    pub fn create(target: &Path) -> io::Result<Self> {
        // Publishing renames over the target, which must not replace a link or a device.
        let target = fs::canonicalize(target).unwrap_or_else(|_| target.to_owned());
        if target.exists() && !target.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let mut draft = target.clone().into_os_string();
        draft.push(format!(".{}{DRAFT_SUFFIX}", std::process::id()));
        let mut options = File::options();
        options.write(true).create(true).truncate(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        Ok(Self {
            writer: BufWriter::with_capacity(1 << 16, options.open(&draft)?),
            draft: draft.into(),
            target,
        })
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    pub fn sync(&mut self) -> io::Result<()> {
        self.writer.flush()?;
        self.writer.get_ref().sync_all()
    }

    pub fn publish(mut self) -> io::Result<()> {
        self.sync()?;
        fs::rename(&self.draft, &self.target)?;
        sync_parent(&self.target)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.draft);
    }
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
