dependencies: [base]
