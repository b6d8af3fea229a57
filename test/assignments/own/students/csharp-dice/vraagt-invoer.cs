// fails: none
// Main asks for input; new Random in each method; other parameter names
namespace Oefening5
{
    internal class Program
    {
        static void Main(string[] args)
        {
            Console.Write("Hoeveel dobbelstenen? ");
            int aantal = int.Parse(Console.ReadLine());
            try
            {
                Console.WriteLine($"Totaal: {Total(aantal)}");
            }
            catch (ArgumentException e)
            {
                Console.WriteLine(e.Message);
            }
            Console.ReadLine();
        }

        static int Roll()
        {
            Random r = new Random();
            int ogen = r.Next(1, 7);
            return ogen;
        }

        static int Total(int aantal)
        {
            if (aantal < 0) throw new ArgumentException("Dat kan niet");
            Random r = new Random();
            int totaal = 0;
            while (aantal > 0)
            {
                totaal += r.Next(1, 7);
                aantal--;
            }
            return totaal;
        }

        static int[] RollMany(int aantal)
        {
            Random r = new Random();
            int[] rij = new int[aantal];
            for (int i = aantal - 1; i >= 0; i--)
            {
                rij[aantal - 1 - i] = r.Next(1, 7);
            }
            return rij;
        }

        static int RollsUntilSix()
        {
            Random r = new Random();
            bool zes = false;
            int pogingen = 0;
            while (!zes)
            {
                pogingen++;
                if (r.Next(1, 7) == 6) zes = true;
            }
            return pogingen;
        }
    }
}
