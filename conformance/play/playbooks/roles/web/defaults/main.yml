listen: 80
