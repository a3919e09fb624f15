# Add the repositoryID that Artifact Hub assigns, to be shown as a verified publisher.
# Generated from the policies' declarations.
{}
