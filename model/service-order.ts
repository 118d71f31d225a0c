/** Sorts services by the ids chosen on the services page. Those that it does not list come last. */
export function inOrder<Service extends { _id: string }>(
  services: Service[],
  ids: unknown[],
): Service[] {
  const place = ({ _id }: Service): number => (ids.includes(_id) ? ids.indexOf(_id) : ids.length)
  return services.toSorted((a, b) => place(a) - place(b))
}
