# The core of selector-values as a Rego user would write it: the baseline for `pitfall check`.
#   conftest test --policy baseline.rego FILES
package main

deny contains message if {
	walk(input, [path, labels])
	holds_labels(path)
	not "openAPIV3Schema" in path
	is_object(labels)
	some key, value in labels
	type_name(value) in {"boolean", "number"}
	message := sprintf("%v[%q] is %v, not a string", [path, key, value])
}

holds_labels(path) if path[count(path) - 1] == "matchLabels"

holds_labels(path) if {
	path[count(path) - 2] == "metadata"
	path[count(path) - 1] in {"labels", "annotations"}
}
