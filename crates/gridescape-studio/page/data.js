/** A file of data that lies beside the page, on either host. @param {string} name */
export const loadData = async (name) => (await fetch(name)).json();
