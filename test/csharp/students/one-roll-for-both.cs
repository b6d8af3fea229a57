Random dobbelsteen = new Random();
int[] waarde = new int[20];
bool[] mijne = new bool[20];
int ronde = 0;
double rekening;

voorbereiding();
training();
afsluiting();

void voorbereiding()
{
    Console.WriteLine("typ de moeilijkheid");
    int m = Convert.ToInt32(Console.ReadLine());
    Console.WriteLine("bonus ja (j) of nee (n)");
    string b = Console.ReadLine();
    rekening = BudgetGenerator(m, b == "j");
}
void training()
{
    while (ronde < 20 & rekening > 0)
    {
        Console.WriteLine("op je rekening staat " + rekening);
        waarde[ronde] = HuisPrijs();
        Console.WriteLine("kopen ja (j) of nee (n)");
        if (Console.ReadLine() == "j") { rekening -= waarde[ronde]; mijne[ronde] = true; }
        ronde += 1;
    }
}
void afsluiting()
{
    for (int q = 0; q < ronde; q++)
    {
        if (mijne[q]) Console.ForegroundColor = ConsoleColor.Green;
        Console.WriteLine("huis van " + waarde[q] + " euro");
        Console.ResetColor();
    }
    Console.WriteLine("gemiddelde van de groene: " + BerekenGemiddelde(mijne, waarde));
}
double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
{
    double r = 5000;
    if (startbonus) r = 7500;
    return r - 100 * moeilijkheidsgraad;
}
int HuisPrijs()
{
    int worp = dobbelsteen.Next(1, 4);
    int w = 1000 + worp * 120;
    string t = "geen";
    if (worp == 3) { w += 450; t = "een"; }
    Console.WriteLine("Huis met " + worp + " slaapkamers en " + t + " terras: " + w + " euro");
    return w;
}
double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
{
    double boven = 0, onder = 0;
    for (int q = 0; q < prijzen.Length; q++) if (gekocht[q]) { boven += prijzen[q]; onder += 1; }
    return boven / onder;
}
