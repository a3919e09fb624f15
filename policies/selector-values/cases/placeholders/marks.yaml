apiVersion: example.com/v1
kind: Widget
metadata:
  name: web
  namespace: shop
  labels:
    a: '%(version)s'
    b: '#VERSION#'
    c: '_VERSION_'
    d: '[VERSION]'
    e: '$1'
    f: 'v%s'
    g: 'web-~VERSION~'
    h: 'ref+vault://apps/web'
