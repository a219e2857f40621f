//! The files of the site that is being built, and their addresses.

use crate::BuildResult;
use sha2::{Digest, Sha256};
use std::path::PathBuf;
use std::{env, fs};

pub fn short_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The site in Trunk's staging folder.
pub struct Site {
    pub folder: PathBuf,
    /// The path that the site is served under, with no trailing slash.
    pub base: String,
    /// Only a release gets a Content-Security-Policy and a service worker, since `trunk serve` adds
    /// a script of its own and must not be cached.
    pub is_release: bool,
}

impl Site {
    pub fn from_environment() -> BuildResult<Self> {
        let variable =
            |name| env::var(name).map_err(|_| format!("{name} is not set. Trunk runs this step"));
        let base = variable("TRUNK_PUBLIC_URL")?;
        if !base.starts_with('/') {
            return Err(format!("the public URL must be a path such as /repo/, not {base}").into());
        }
        Ok(Self {
            folder: variable("TRUNK_STAGING_DIR")?.into(),
            base: base.trim_end_matches('/').to_owned(),
            is_release: variable("TRUNK_PROFILE")? == "release",
        })
    }

    pub fn read(&self, name: &str) -> BuildResult<Vec<u8>> {
        Ok(fs::read(self.folder.join(name)).map_err(|error| format!("{name}: {error}"))?)
    }

    pub fn write(&self, name: &str, text: &str) -> BuildResult<()> {
        let path = self.folder.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(fs::write(path, text)?)
    }

    pub fn names_in(&self, folder: &str) -> BuildResult<Vec<String>> {
        let entries = fs::read_dir(self.folder.join(folder))?
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
        let mut names = entries.collect::<BuildResult<Vec<_>>>()?;
        names.sort();
        Ok(names)
    }

    pub fn url(&self, name: &str) -> String {
        format!("{}/{name}", self.base)
    }
}
