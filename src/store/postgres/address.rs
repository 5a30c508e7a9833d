//! `DATABASE_URL`, with libpq's meanings for its TLS options. tokio-postgres knows only three of the modes.

use std::{collections::HashMap, sync::Arc, time::Duration};

use percent_encoding::percent_decode_str;
use rustls::{
    ClientConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};
use tokio_postgres::{
    Config,
    config::{ChannelBinding, SslMode},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::verifier::{Check, Verifier, provider};
use crate::store::OpenError;

const TLS_OPTIONS: [&str; 4] = ["sslmode", "sslrootcert", "sslcert", "sslkey"];

type Options = HashMap<&'static str, String>;

/// It has no `Debug`, since it holds the password.
#[derive(Clone)]
pub struct Address {
    pub config: Config,
    pub tls: MakeRustlsConnect,
}

impl Address {
    pub fn parse(url: &str) -> Result<Self, OpenError> {
        let (rest, options) = take_tls_options(url);
        // The parser's own message may quote a piece of a password that holds a special mark.
        let mut config: Config = rest.parse().map_err(|_| {
            bad("it must look like postgres://user:password@host:5432/database?sslmode=require, with any @ : / ? # or % \
                 in the password percent-encoded, and no option that kingme does not know")
        })?;
        let (mode, mut check) = mode(&options)?;
        if check == Check::Nothing && config.get_channel_binding() == ChannelBinding::Require {
            check = Check::Possession;
        }
        config
            .ssl_mode(mode)
            .keepalives_idle(Duration::from_secs(15));
        if config.get_application_name().is_none() {
            config.application_name("kingme");
        }
        Ok(Self {
            config,
            tls: MakeRustlsConnect::new(client_config(&options, check)?),
        })
    }
}

fn bad(cause: impl ToString) -> OpenError {
    OpenError::Address(cause.to_string())
}

/// Takes them out of either form: a URL, or `host=db sslmode=require`.
fn take_tls_options(url: &str) -> (String, Options) {
    let is_url = url.starts_with("postgres://") || url.starts_with("postgresql://");
    let (start, separator) = if is_url {
        let host = url.find('@').unwrap_or(0);
        (
            url[host..]
                .find('?')
                .map_or(url.len(), |mark| host + mark + 1),
            "&",
        )
    } else {
        (0, " ")
    };
    let mut options = Options::new();
    let mut kept = Vec::new();
    for pair in url[start..].split(separator) {
        let taken = |name| Some((name, pair.strip_prefix(name)?.strip_prefix('=')?));
        match TLS_OPTIONS.into_iter().find_map(taken) {
            Some((name, value)) if is_url => {
                drop(options.insert(name, percent_decode_str(value).decode_utf8_lossy().into()))
            }
            Some((name, value)) => drop(options.insert(name, value.trim_matches('\'').into())),
            None => kept.push(pair),
        }
    }
    (
        format!("{}{}", &url[..start], kept.join(separator)),
        options,
    )
}

fn mode(options: &Options) -> Result<(SslMode, Check), OpenError> {
    let root = options.get("sslrootcert").map(String::as_str);
    let default = if root == Some("system") {
        "verify-full"
    } else {
        "prefer"
    };
    let unasked = if root.is_some() {
        Check::Authority
    } else {
        Check::Nothing
    };
    Ok(
        match options.get("sslmode").map_or(default, String::as_str) {
            "disable" => (SslMode::Disable, Check::Nothing),
            "allow" | "prefer" => (SslMode::Prefer, unasked),
            "require" => (SslMode::Require, unasked),
            // Anybody can have a certificate from a public authority, so there only the name proves anything.
            "verify-ca" if root.is_some_and(|root| root != "system") => {
                (SslMode::Require, Check::Authority)
            }
            "verify-ca" | "verify-full" => (SslMode::Require, Check::AuthorityAndName),
            _ => {
                return Err(bad(
                    "sslmode must be disable, allow, prefer, require, verify-ca or verify-full",
                ));
            }
        },
    )
}

fn client_config(options: &Options, check: Check) -> Result<ClientConfig, OpenError> {
    let certificates = |name: &str, path: &str| {
        let found =
            CertificateDer::pem_file_iter(path).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        match found {
            Ok(found) if found.is_empty() => {
                Err(bad(format!("{name}, {path}, holds no PEM certificate")))
            }
            found => found.map_err(|error| bad(format!("cannot read {name}, {path}: {error}"))),
        }
    };
    let roots = options.get("sslrootcert").filter(|path| *path != "system");
    let roots = roots
        .map(|path| certificates("sslrootcert", path))
        .transpose()?;
    let provider = provider();
    let verifier = Verifier::new(check, roots, Arc::clone(&provider)).map_err(bad)?;
    let builder = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .map_err(bad)?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier));
    match (options.get("sslcert"), options.get("sslkey")) {
        (None, None) => Ok(builder.with_no_client_auth()),
        (Some(certificate), Some(path)) => {
            let key = PrivateKeyDer::from_pem_file(path)
                .map_err(|error| bad(format!("cannot read sslkey, {path}: {error}")))?;
            builder
                .with_client_auth_cert(certificates("sslcert", certificate)?, key)
                .map_err(bad)
        }
        _ => Err(bad("sslcert and sslkey go together")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tls_options_mean_what_they_do_to_libpq() {
        for (query, wanted) in [
            ("", (SslMode::Prefer, Check::Nothing)),
            ("?sslmode=disable", (SslMode::Disable, Check::Nothing)),
            ("?sslmode=require", (SslMode::Require, Check::Nothing)),
            (
                "?sslmode=require&sslrootcert=ca.pem",
                (SslMode::Require, Check::Authority),
            ),
            (
                "?sslmode=verify-ca&sslrootcert=ca.pem",
                (SslMode::Require, Check::Authority),
            ),
            (
                "?sslmode=verify-full",
                (SslMode::Require, Check::AuthorityAndName),
            ),
            (
                "?sslrootcert=system",
                (SslMode::Require, Check::AuthorityAndName),
            ),
        ] {
            let (_, options) = take_tls_options(&format!("postgres://me@db/games{query}"));
            assert_eq!(mode(&options).unwrap(), wanted, "{query}");
        }
    }

    #[test]
    fn the_other_options_and_an_odd_password_are_kept() {
        for url in [
            "postgres://me:a?sslmode=b@db/games?sslmode=verify-full&application_name=two",
            "host=db password=a?sslmode=b sslmode='verify-full' application_name=two",
        ] {
            let config = Address::parse(url).unwrap().config;
            assert_eq!(config.get_password(), Some(&b"a?sslmode=b"[..]));
            assert_eq!(
                (config.get_application_name(), config.get_ssl_mode()),
                (Some("two"), SslMode::Require)
            );
        }
    }

    #[test]
    fn a_bad_url_is_refused_without_quoting_it() {
        for url in [
            "postgres://me:x@y?hunter2=z@db",
            "postgres://me:hunter2@db?sslmode=hunter2",
        ] {
            let error = Address::parse(url).err().unwrap().to_string();
            assert!(
                error.contains("DATABASE_URL") && !error.contains("hunter2"),
                "{error}"
            );
        }
    }
}
