async function develop() {
  const sendMillis = 500, earlier = await server.run();
  document.querySelector("main")?.append(element("outlines"), element("problem"));
  element("message").textContent = "";
  /** @type {{id: string, session: Session, panel: Panel} | undefined} */
  let page;
  let wanted = "";

  /** @param {News} news */
  const hear = async (news) => {
    if (!page) {
      const session = new Session(news.seed, earlier);
      page = { id: news.session, session, panel: new Panel(session, news) };
      setInterval(() => void session.send(), sendMillis);
    }
    if (news.session !== page.id) return location.reload(); // it may be another game
    page.panel.hear(news);
    const version = `${news.build} ${news.rig.name}`;
    if (!news.build || version === wanted) return;
    wanted = version;
    const wasm = await server.build(news.build);
    if (wasm && version === wanted) await page.session.adopt({ wasm, rig: news.rig });
  };
  server.listen((news) => void hear(news), () => page && (page.panel.connected = false));
}

void develop();
