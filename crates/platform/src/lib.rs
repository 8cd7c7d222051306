//! Settings, errors, token checks, SQL, the bus and telemetry, shared by the services.
