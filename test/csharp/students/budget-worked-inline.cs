namespace Toets;

internal class Program
{
    static void Main(string[] args)
    {
        int[] aangeboden = new int[20];
        bool[] bezit = new bool[20];
        int gedaan = 0;
        double geld = Opzet();
        Oefen(geld, aangeboden, bezit, ref gedaan);
        Verslag(aangeboden, bezit, gedaan);
    }

    static double Opzet()
    {
        double geld = 5000;
        Console.WriteLine("Hoe moeilijk (1 tot 9)");
        geld -= int.Parse(Console.ReadLine()) * 100;
        Console.WriteLine("Startbonus (j of n)");
        if (Console.ReadLine() == "j") geld += 2500;
        return geld;
    }

    static void Oefen(double geld, int[] aangeboden, bool[] bezit, ref int gedaan)
    {
        while (geld > 0)
        {
            Console.WriteLine($"U heeft {geld} euro");
            int huis = HuisPrijs();
            Console.WriteLine("Wilt u kopen (j of n)");
            bezit[gedaan] = Console.ReadLine() == "j";
            aangeboden[gedaan] = huis;
            if (bezit[gedaan]) geld -= huis;
            if (++gedaan == 20) break;
        }
    }

    static int HuisPrijs()
    {
        Random getal = new();
        int[] basis = { 1120, 1240, 1360 };
        int keuze = getal.Next(basis.Length);
        bool buiten = getal.Next(3) == 1;
        int bedrag = buiten ? basis[keuze] + 450 : basis[keuze];
        Console.WriteLine($"Huis met {keuze + 1} slaapkamers en {(buiten ? "een" : "geen")} terras: {bedrag} euro");
        return bedrag;
    }

    static void Verslag(int[] aangeboden, bool[] bezit, int gedaan)
    {
        Console.WriteLine("GEKOCHT");
        for (int i = 0; i < gedaan; i++) if (bezit[i]) Console.WriteLine(aangeboden[i] + " euro");
        Console.WriteLine("NIET GEKOCHT");
        for (int i = 0; i < gedaan; i++) if (!bezit[i]) Console.WriteLine(aangeboden[i] + " euro");
        Console.WriteLine("GEMIDDELDE");
        Console.WriteLine(BerekenGemiddelde(bezit, aangeboden) + " euro");
    }

    static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
    {
        double optel = 0;
        int keer = 0;
        for (int i = 0; i < prijzen.Length; i++)
        {
            if (!gekocht[i]) continue;
            keer++;
            optel += prijzen[i];
        }
        return keer > 0 ? optel / keer : 0;
    }
}
