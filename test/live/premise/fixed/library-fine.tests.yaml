cases:
  - name: gives 14
    inputs: { record: "A book of 300 pages came back 7 days late. The fine is $2 a day." }
    expect:
      answer: { pattern: '\b14\b' }
  - name: gives 15
    inputs: { record: "The fine is $3 a day. Card 418 returned an atlas 5 days late." }
    expect:
      answer: { pattern: '\b15\b' }
