cases:
  - name: gives 800
    inputs: { note: "The rent was $700 a month and the deposit $900. Repairs came to $100." }
    expect:
      answer: { pattern: '\b800\b' }
  - name: gives 350
    inputs: { note: "Repairs to flat 12 cost $150. We hold a deposit of $500." }
    expect:
      answer: { pattern: '\b350\b' }
