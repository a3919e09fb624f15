# Written when the cluster is set up.
