// A game of Sheriff's shape on boardgame.io, set up in its favour: no undo, WebSocket only, everyone active.
// Usage: node server.js PORT [FOLDER FOR ITS FILE STORE]
const { FlatFile, Server, SocketIO } = require("boardgame.io/server");
const { ActivePlayers } = require("boardgame.io/core");

const GOODS = { apples: 48, cheese: 36, bread: 36, chickens: 24, pepper: 22, mead: 21, silk: 12, crossbows: 5 };
const LEGAL = Object.keys(GOODS).slice(0, 4);

function refill({ G, random }, player) {
  while (G.players[player].hand.length < 6) {
    if (!G.deck.length) G.deck = random.Shuffle(G.pile.splice(0));
    if (!G.deck.length) return;
    G.players[player].hand.push(G.deck.pop());
  }
}

const moves = {
  open({ G }, first) {
    G.turn = first;
    G.phase = "market";
  },
  exchange(table, count) {
    const { G, playerID } = table;
    G.discards.push(...G.players[playerID].hand.splice(0, count));
    refill(table, playerID);
  },
  pack({ G, playerID }, count) {
    G.players[playerID].bag = G.players[playerID].hand.splice(0, count);
    G.merchants[playerID].sealed = true;
  },
  declare({ G, playerID }, good) {
    G.merchants[playerID].declared = { good, count: G.players[playerID].bag.length };
  },
  offer({ G, playerID }, coins) {
    G.offers.push({ id: G.nextOffer++, author: playerID, coins });
  },
  ask({ G }, bag, coins) {
    G.merchants[bag].asked = coins;
  },
  settle(table, bag, opened) {
    const { G } = table;
    const [merchant, own] = [G.merchants[bag], G.players[bag]];
    let paid = opened ? 0 : 3;
    for (const card of own.bag.splice(0)) {
      if (opened && card !== merchant.declared.good) {
        G.pile.push(card);
        paid += 2;
      } else if (LEGAL.includes(card)) merchant.stall[card] = (merchant.stall[card] ?? 0) + 1;
      else merchant.contraband = own.contraband.push(card);
    }
    merchant.coins -= paid;
    G.merchants[G.sheriff].coins += paid;
    Object.assign(merchant, { declared: null, sealed: false, asked: null });
    G.offers = G.offers.filter((offer) => offer.author !== String(bag));
    if (G.merchants.some((other) => other.sealed)) return;
    G.pile.push(...G.discards.splice(0));
    G.sheriff = G.round++ % 5;
    G.players.forEach((_, player) => refill(table, player));
  },
};

const game = {
  name: "sheriff",
  disableUndo: true,
  setup({ random }) {
    const deck = random.Shuffle(Object.entries(GOODS).flatMap(([good, count]) => Array(count).fill(good)));
    const five = (make) => Array.from({ length: 5 }, make);
    const players = five(() => ({ hand: deck.splice(0, 6), bag: [], contraband: [] }));
    const merchants = five(() => ({ coins: 50, stall: {}, contraband: 0, declared: null, sealed: false }));
    return { round: 1, sheriff: 0, nextOffer: 1, deck, pile: [], discards: [], offers: [], players, merchants };
  },
  turn: { activePlayers: ActivePlayers.ALL },
  moves: Object.fromEntries(Object.entries(moves).map(([name, move]) => [name, { move, client: false }])),
  playerView: ({ G: { deck, pile, players, ...open }, playerID }) => ({ ...open, own: players[playerID] ?? null }),
};

const [port, folder] = process.argv.slice(2);
const server = Server({
  games: [game],
  origins: [],
  db: folder ? new FlatFile({ dir: folder }) : undefined,
  transport: new SocketIO({ socketOpts: { transports: ["websocket"], perMessageDeflate: false } }),
});
// Its own run() would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (number, ready) => listen(number, "127.0.0.1", ready);
server.run(Number(port), () => console.log("ready"));
