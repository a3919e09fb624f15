image: {tag: '1.0'}
image: {pullPolicy: Always}
