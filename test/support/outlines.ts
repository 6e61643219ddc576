// What a model might say when it helps to write a chain.

export const TASK = "Read a complaint about a parcel, set the refund and write the reply.";

export const QUESTIONS = {
  questions: [
    { question: "What is the largest refund?", example: "$200" },
    { question: "Who signs the reply?", example: "The support team" },
  ],
};

export const OUTLINE = {
  name: "Parcel refund",
  description: "Sets a refund and writes the reply.",
  inputs: [{ name: "complaint", description: "The customer's message", type: "text", untrusted: true, keep: false }],
  context: "We ship tableware. Complaint: {{complaint}}",
  roles: [
    {
      name: "Claims analyst",
      instructions: "List the damaged items.\nSet a refund of at most $200.",
      handoff: [
        { name: "Damage", hint: "one sentence" },
        { name: "Refund", hint: "amount" },
      ],
      approve: true,
    },
    {
      name: "Head of support",
      instructions: "Write the final reply to the customer with {{Refund}}, and close the ticket.",
      handoff: [],
      approve: false,
    },
  ],
};

export function withFirstRole(changes: Partial<(typeof OUTLINE.roles)[number]>) {
  return { ...OUTLINE, roles: OUTLINE.roles.map((role, index) => (index === 0 ? { ...role, ...changes } : role)) };
}

/** It has a fault that only a person or a model can mend. */
export const VAGUE_OUTLINE = withFirstRole({ instructions: "List the damaged items.\nOffer a reasonable discount." });

export function asChatReply(json: unknown): string {
  return `Certainly! Here it is:\n\n\`\`\`json\n${JSON.stringify(json, null, 2)}\n\`\`\`\n\nAnything else?`;
}
