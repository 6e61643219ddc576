# `rolechain test --replay` runs these with no model and no key. Without --replay they run on your model, and its replies
# replace those in refund.recording.yaml, which are scripted.
cases:
  - name: two broken plates, with photos
    inputs:
      complaint: >-
        Order TB-40718 came yesterday. Two of the six dinner plates were in pieces and the box was
        crushed on one side. I have attached photos. Dana Whitlock
      order_total: 180
    expect:
      Order number: TB-40718
      At fault: carrier
      Refund: 78
      answer: { contains: [TB-40718, "$78"], excludes: voucher }
      findings: none

  # A case for each row. The columns `complaint` and `order_total` fill the inputs of those names.
  - table: refund.cases.csv
    name: "{{case}}"
    expect:
      At fault: "{{fault}}"
      Refund: "{{refund}}"
