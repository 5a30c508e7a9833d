//! Checks the server's certificate as far as `sslmode` asks, and no further.

use std::sync::Arc;

use rustls::{
    CertificateError::{NotValidForName, NotValidForNameContext, Other},
    DigitallySignedStruct,
    Error::InvalidCertificate,
    RootCertStore, SignatureScheme,
    client::{
        VerifierBuilderError, WebPkiServerVerifier,
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_name,
    },
    crypto::CryptoProvider,
    pki_types::{CertificateDer, ServerName, UnixTime},
    server::ParsedCertificate,
};

/// Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Check {
    Nothing,
    /// The server has the key of the certificate that it shows, which channel binding relies on.
    Possession,
    Authority,
    AuthorityAndName,
}

#[derive(Debug)]
pub struct Verifier {
    check: Check,
    /// The certificates in `sslrootcert`.
    given: Vec<CertificateDer<'static>>,
    full: Arc<WebPkiServerVerifier>,
}

/// ring is deprecated for lacking post-quantum key exchange, but serenity and reqwest bring it in already.
#[allow(deprecated)]
pub fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

type Verified<T> = Result<T, rustls::Error>;

impl Verifier {
    /// Without `roots` it trusts the public authorities.
    pub fn new(
        check: Check,
        roots: Option<Vec<CertificateDer<'static>>>,
        provider: Arc<CryptoProvider>,
    ) -> Result<Self, VerifierBuilderError> {
        let mut trusted = RootCertStore::empty();
        match &roots {
            Some(roots) => drop(trusted.add_parsable_certificates(roots.clone())),
            None => trusted.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned()),
        }
        let full =
            WebPkiServerVerifier::builder_with_provider(Arc::new(trusted), provider).build()?;
        Ok(Self {
            check,
            given: roots.unwrap_or_default(),
            full,
        })
    }

    /// rustls cannot read the version 1 certificates that OpenSSL makes by default, and libpq accepts.
    fn signature(
        &self,
        certificate: &CertificateDer<'_>,
        verdict: Verified<HandshakeSignatureValid>,
    ) -> Verified<HandshakeSignatureValid> {
        let excused =
            self.check == Check::Nothing && ParsedCertificate::try_from(certificate).is_err();
        if excused {
            Ok(HandshakeSignatureValid::assertion())
        } else {
            verdict
        }
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        chain: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Verified<ServerCertVerified> {
        if self.check >= Check::Authority {
            match self
                .full
                .verify_server_cert(certificate, chain, name, ocsp, now)
            {
                // The name is checked last, so the authority has passed.
                Ok(_)
                | Err(InvalidCertificate(NotValidForName | NotValidForNameContext { .. })) => {}
                // A self-signed certificate may be its own authority. rustls objects to that after checking its dates.
                Err(InvalidCertificate(Other(_))) if self.given.contains(certificate) => {}
                Err(error) => return Err(error),
            }
        }
        if self.check == Check::AuthorityAndName {
            verify_server_name(&ParsedCertificate::try_from(certificate)?, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Verified<HandshakeSignatureValid> {
        self.signature(
            certificate,
            self.full
                .verify_tls12_signature(message, certificate, signature),
        )
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Verified<HandshakeSignatureValid> {
        self.signature(
            certificate,
            self.full
                .verify_tls13_signature(message, certificate, signature),
        )
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.full.supported_verify_schemes()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use rustls::pki_types::pem::PemObject;

    use super::*;

    /// For the host `db`, and good for a year from [`ISSUED`].
    const SELF_SIGNED: &str = "-----BEGIN CERTIFICATE-----
MIIBfTCCASSgAwIBAgIUCbajRKSQT7mZH2lsZ5dTGSlsa40wCgYIKoZIzj0EAwIw
DTELMAkGA1UEAwwCZGIwHhcNMjYxMjI1MDkwMjE0WhcNMjcxMjI1MDkwMjE0WjAN
MQswCQYDVQQDDAJkYjBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABFFYgHApOCOM
nSi0m3tJT1KvVnb7Bx2XmfbdaO3ecVFYOwXC02Jgd7pBelFAyKM0SmY2jwmhMo1K
ec/uYf0O0xijYjBgMB0GA1UdDgQWBBScQEYMEt9mSlXpQ4MmCufCGiYCrzAfBgNV
HSMEGDAWgBScQEYMEt9mSlXpQ4MmCufCGiYCrzAPBgNVHRMBAf8EBTADAQH/MA0G
A1UdEQQGMASCAmRiMAoGCCqGSM49BAMCA0cAMEQCIAHhExgbzRNcyLXUItYAOhm9
g/ID2zgQAoc7wVT03kGDAiBiOAbuhWNukim3rGBAQbNecPGVl/Id8dyVNXsX4KC3
Aw==
-----END CERTIFICATE-----
";
    const ISSUED: u64 = 1_798_189_335;

    fn accepts(check: Check, given: bool, host: &'static str, days: u64) -> bool {
        let certificate = CertificateDer::from_pem_slice(SELF_SIGNED.as_bytes()).unwrap();

        let verifier =
            Verifier::new(check, given.then(|| vec![certificate.clone()]), provider()).unwrap();
        let now = UnixTime::since_unix_epoch(Duration::from_secs(ISSUED + days * 86_400));
        verifier
            .verify_server_cert(&certificate, &[], &host.try_into().unwrap(), &[], now)
            .is_ok()
    }

    #[test]
    fn a_self_signed_certificate_is_trusted_only_if_it_is_given_and_current_and_for_verify_full_named_right()
     {
        assert!(accepts(Check::Nothing, false, "other", 400));
        assert!(!accepts(Check::Authority, false, "db", 1));
        assert!(accepts(Check::Authority, true, "other", 1));
        assert!(!accepts(Check::Authority, true, "db", 400));
        assert!(accepts(Check::AuthorityAndName, true, "db", 1));
        assert!(!accepts(Check::AuthorityAndName, true, "other", 1));
        assert!(!accepts(Check::AuthorityAndName, false, "db", 1));
    }
}
