// fails: none
// colours; "Niet juist" in hints; closing ReadLine
namespace Raadspel
{
    internal class Program
    {
        static Random toeval = new Random();

        static void Main(string[] args)
        {
            Zeg("=== RAAD HET GETAL ===", ConsoleColor.Cyan);
            int grens = Vraag("Wat is de bovengrens? ");
            int teRaden = toeval.Next(1, grens + 1);
            Console.WriteLine($"Ik denk aan een getal van 1 tot en met {grens}.");
            int beurten = 0;
            bool gevonden = false;
            while (!gevonden)
            {
                int gok = Vraag("Jouw gok > ");
                beurten++;
                if (gok > teRaden) Zeg("Niet juist, je moet lager zoeken.", ConsoleColor.Red);
                else if (gok < teRaden) Zeg("Niet juist, je moet hoger zoeken.", ConsoleColor.Red);
                else gevonden = true;
            }
            Zeg("Gevonden!", ConsoleColor.Green);
            Console.WriteLine($"Aantal beurten: {beurten}");
            Console.WriteLine("Druk op enter om af te sluiten.");
            Console.ReadLine();
        }

        static int Vraag(string tekst)
        {
            Console.Write(tekst);
            return int.Parse(Console.ReadLine());
        }

        static void Zeg(string tekst, ConsoleColor kleur)
        {
            Console.ForegroundColor = kleur;
            Console.WriteLine(tekst);
            Console.ResetColor();
        }
    }
}
