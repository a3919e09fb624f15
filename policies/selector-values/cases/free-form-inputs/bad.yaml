apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: shop
spec:
  pipeline:
    - step: render
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
          - name: subnet
            base:
              apiVersion: ec2.aws.upbound.io/v1beta1
              kind: Subnet
              spec:
                forProvider:
                  vpcIdSelector:
                    matchLabels: {public: true}
