var ps = new List<int>(); var gs = new List<bool>();
var b = A(); B(b, ps, gs); C(ps.ToArray(), gs.ToArray());

static string V(string s) { Console.Write(s + " "); return Console.ReadLine(); }
static double A() => BudgetGenerator(int.Parse(V("Graad?")), V("Bonus?") == "j");
static void B(double b, List<int> ps, List<bool> gs) {
  while (b > 0 && ps.Count < 20) {
    Console.WriteLine($"Budget={b}");
    ps.Add(HuisPrijs()); gs.Add(V("Koop?") == "j");
    if (gs[^1]) b -= ps[^1];
  }
}
static void C(int[] p, bool[] g) {
  Console.WriteLine("Gekocht: " + string.Join(", ", p.Where((x, i) => g[i])));
  Console.WriteLine("Niet gekocht: " + string.Join(", ", p.Where((x, i) => !g[i])));
  Console.WriteLine("Gem: " + BerekenGemiddelde(g, p));
}
static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true) => (startbonus ? 7500 : 5000) - moeilijkheidsgraad * 100;
static int HuisPrijs() {
  var r = new Random(); int k = r.Next() % 3 + 1, t = r.Next() % 3, p = 1000 + k * 120 + (t < 1 ? 450 : 0);
  Console.WriteLine($"Huis met {k} slaapkamers en {(t < 1 ? "" : "g")}een terras: {p} euro"); return p;
}
static double BerekenGemiddelde(bool[] gekocht, int[] prijzen) => 1.0 * prijzen.Where((x, i) => gekocht[i]).Sum() / gekocht.Count(x => x);
