# The constraint's own match has chosen the object.
settings[id] := object.get(input.parameters, "settings", {}) if some id, _ in policies
