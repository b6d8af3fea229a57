using System;
public class examen {
    static Random rand = new Random();

    public static double budgetGenerator(int graad = 5, bool bonus = true) {
        double budget = 5000;
        budget -= graad * 100;
        if (bonus) { budget += 2500; }
        return budget;
    }
    public static int huisprijs() {
        int kamers = rand.Next(1, 4);
        int kans = rand.Next(0, 3);
        int prijs = kamers * 120 + 1000;
        if (kans != 2) {
            Console.WriteLine("huis met " + kamers + " slaapkamer(s) en geen terras: " + prijs + " euro");
        } else {
            prijs += 450;
            Console.WriteLine("huis met " + kamers + " slaapkamer(s) en een terras: " + prijs + " euro");
        }
        return prijs;
    }
    public static double berekenGemiddelde(bool[] gekocht, double[] prijzen) {
        double t = 0; int a = 0;
        for (int j = 0; j < prijzen.Length; j++) { if (gekocht[j]) { t += prijzen[j]; a += 1; } }
        if (a == 0) { return -1; }
        return t / a;
    }
    public static double setup() {
        Console.WriteLine("moeilijkheid:");
        string a = Console.ReadLine();
        Console.WriteLine("bonus:");
        string b = Console.ReadLine();
        return budgetGenerator(int.Parse(a), b != "n");
    }
    public static void training(double budget, bool[] gekocht, double[] prijzen) {
        Array.Fill(prijzen, -1);
        for (int j = 0; j < 20; j++) {
            if (budget > 0) {
                Console.WriteLine("je hebt nog " + budget);
                prijzen[j] = huisprijs();
                Console.WriteLine("kopen:");
                if (Console.ReadLine() != "n") { gekocht[j] = true; budget -= prijzen[j]; }
            }
        }
    }
    public static void einde(bool[] gekocht, double[] prijzen) {
        for (int j = 0; j < 20; j++) {
            if (prijzen[j] != -1) { Console.WriteLine("huis " + j + " kost " + prijzen[j] + " gekocht? " + (gekocht[j] ? "j" : "n")); }
        }
        Console.WriteLine("gemiddelde: " + berekenGemiddelde(gekocht, prijzen));
    }
    public static void Main(string[] args) {
        double[] prijzen = new double[20];
        bool[] gekocht = new bool[20];
        training(setup(), gekocht, prijzen);
        einde(gekocht, prijzen);
    }
}
