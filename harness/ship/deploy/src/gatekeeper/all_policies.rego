# The settings of each policy that is listed, and has a route for the object.
settings[id] := object.get(entry, "settings", {}) if {
  some id, entry in input.parameters.policies
  some route in policies[id].routes
  has_kind(object.get(entry, "kinds", route.kinds))
  not namespace in route.excludedNamespaces
  [namespace, name] == object.get(route, "object", [namespace, name])
  has_labels(route.labels)
}

has_kind(entries) if {
  some entry in entries
  some api_group in entry.apiGroups
  api_group in {"*", group}
  some kind in entry.kinds
  kind in {"*", input.review.kind.kind}
}

name := object.get(input.review, ["object", "metadata", "name"], "")

namespace := name if {
  [group, input.review.kind.kind] == ["", "Namespace"]
} else := object.get(input.review, "namespace", "")

# As in a constraint's selector, an update may have the labels before or after.
has_labels(labels) if {
  some version in ["object", "oldObject"]
  found := {key: input.review[version].metadata.labels[key] | some key, _ in labels}
  found == labels
}
