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
        // The parser's own message may quote a piece of a password that holds a special mark.
        let malformed = || {
            bad(
                "it must look like postgres://user:password@host:5432/database?sslmode=require, with any @ : / ? # or % \
                 in the password percent-encoded, and no option that kingme does not know",
            )
        };
        let (rest, options) = take_tls_options(url).ok_or_else(malformed)?;
        let mut config: Config = rest.parse().map_err(|_| malformed())?;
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

/// Takes them out of either form, a URL or `host=db sslmode=require`, and gives what is left. `None` if it is malformed.
fn take_tls_options(address: &str) -> Option<(String, Options)> {
    let is_url = address.starts_with("postgres://") || address.starts_with("postgresql://");
    let (start, next_option): (_, fn(_) -> _) = if is_url {
        let host = address.find('@').unwrap_or(0);
        let query = address[host..].find('?').map(|mark| host + mark + 1);
        (query.unwrap_or(address.len()), query_option)
    } else {
        (0, keyword_option)
    };
    let (mut kept, mut rest) = (address[..start].to_owned(), &address[start..]);
    let mut options = Options::new();
    while !rest.is_empty() {
        let (name, value, after) = next_option(rest)?;
        match TLS_OPTIONS.into_iter().find(|&tls| tls == name) {
            Some(name) => drop(options.insert(name, value)),
            None => kept.push_str(&rest[..rest.len() - after.len()]),
        }
        rest = after;
    }
    Some((kept, options))
}

/// The name and value of the first option in `a=1&b=2`, and the text after it.
fn query_option(text: &str) -> Option<(String, String, &str)> {
    let (option, after) = text.split_once('&').unwrap_or((text, ""));
    let (name, value) = option.split_once('=')?;
    let decode = |text| Some(percent_decode_str(text).decode_utf8().ok()?.into_owned());
    Some((decode(name)?, decode(value)?, after))
}

/// The same for `a=1 b = 'two words'`. A backslash that escapes nothing is kept, as in a Windows path.
fn keyword_option(text: &str) -> Option<(String, String, &str)> {
    let (name, text) = text.split_once('=')?;
    let (name, text) = (name.trim(), text.trim_start());
    let quoted = text.starts_with('\'');
    let ends = |mark: char| {
        if quoted {
            mark == '\''
        } else {
            mark.is_whitespace()
        }
    };
    let (mut marks, mut value) = (text[usize::from(quoted)..].chars(), String::new());
    loop {
        match marks.next() {
            None if quoted => return None,
            Some('\\')
                if marks
                    .as_str()
                    .starts_with(|next| next == '\\' || ends(next)) =>
            {
                value.extend(marks.next())
            }
            Some(mark) if !ends(mark) => value.push(mark),
            _ => break,
        }
    }
    (!name.is_empty()).then(|| (name.to_owned(), value, marks.as_str().trim_start()))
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
            let (_, options) = take_tls_options(&format!("postgres://me@db/games{query}")).unwrap();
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
    fn an_option_is_found_however_it_is_spelt() {
        for address in [
            "host=db sslmode = require",
            " host = db\tsslmode=\t'require'\n",
            "host='db'sslmode=require user=me",
            "sslmode=disable host=db\nsslmode =require",
            r"host=db sslmode=require password='a\' sslmode=disable '",
            r"host=db sslmode=require password=a\ sslmode=disable",
            "postgres://db?%73slmode=%72equire&user=me",
            "postgres://db?user=me&sslmode=require&",
        ] {
            let config = Address::parse(address).unwrap().config;
            assert_eq!(config.get_ssl_mode(), SslMode::Require, "{address}");
        }
        let address = r"sslrootcert = 'C:\my certs\it\'s.pem' host=db";
        let (rest, options) = take_tls_options(address).unwrap();
        assert_eq!(
            (&*rest, &*options["sslrootcert"]),
            ("host=db", r"C:\my certs\it's.pem")
        );
    }

    #[test]
    fn a_bad_url_is_refused_without_quoting_it() {
        for url in [
            "postgres://me:x@y?hunter2=z@db",
            "postgres://me:hunter2@db?sslmode=hunter2",
            "postgres://me:hunter2@db?sslmode = require",
            "postgres://me:hunter2@db?sslmode",
            "host=db =hunter2 sslmode=require",
            "host=db password='hunter2 sslmode=require",
            "host=db password=hunter2 SSLMODE=require",
            "host=db password=hunter2 sslmode require",
            "host=db password=hunter2 sslmode=",
        ] {
            let error = Address::parse(url).err().unwrap().to_string();
            assert!(
                error.contains("DATABASE_URL") && !error.contains("hunter2"),
                "{error}"
            );
        }
    }
}
