cases:
  - name: gives 55
    inputs: { slip: "Order 5521: a desk lamp for $45, with delivery to flat 9 for $10." }
    expect:
      answer: { pattern: '\b55\b' }
  - name: gives 135
    inputs: { slip: "Delivery costs $15 and takes 2 days. The chair itself is $120." }
    expect:
      answer: { pattern: '\b135\b' }
