//! The login that Docker's configuration holds for a host.

use std::env;
use std::fs::File;
use std::io::{BufReader, ErrorKind};
use std::path::PathBuf;

use docker_credential::{CredentialRetrievalError as Failure, DockerCredential};
use oci_client::secrets::RegistryAuth;
use pitfall_sdk::text::shorten;

use crate::Error;

pub fn of(host: &str) -> Result<RegistryAuth, Error> {
    let folder =
        env::var_os("DOCKER_CONFIG").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let Some(folder) = folder.or_else(|| Some(env::home_dir()?.join(".docker"))) else {
        return Ok(RegistryAuth::Anonymous);
    };
    let path = folder.join("config.json");
    let fault = |cause: String| Error::File { path: path.clone(), cause };
    let file = match File::open(&path) {
        Ok(file) => file,
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(RegistryAuth::Anonymous),
        Err(error) => return Err(fault(error.to_string())),
    };
    // Docker files the login for its Hub under this address.
    let key = match host {
        "docker.io" | "index.docker.io" => "https://index.docker.io/v1/",
        host => host,
    };
    match docker_credential::get_credential_from_reader(BufReader::new(file), key) {
        Ok(DockerCredential::UsernamePassword(user, password)) => {
            Ok(RegistryAuth::Basic(user, password))
        }
        Ok(DockerCredential::IdentityToken(_)) => Err(fault(format!(
            "the login for {host} is an identity token, which is not supported; \
             log in with a user name and a password or access token"
        ))),
        Err(Failure::NoCredentialConfigured) => Ok(RegistryAuth::Anonymous),
        Err(Failure::HelperFailure { stdout, .. }) if stdout.contains("credentials not found") => {
            Ok(RegistryAuth::Anonymous)
        }
        Err(Failure::HelperFailure { helper, stdout, stderr }) => {
            let said = format!("{} {}", stdout.trim(), stderr.trim());
            Err(fault(format!("{helper} failed for {host}: {}", shorten(said.trim(), 300))))
        }
        Err(Failure::HelperCommunicationError) => {
            Err(fault(format!("the credential helper that it names for {host} cannot be run")))
        }
        Err(Failure::ConfigReadError) => Err(fault("it is not a Docker configuration".into())),
        Err(other) => Err(fault(format!("the login for {host} cannot be read: {other}"))),
    }
}
