using System;
using System.Collections.Generic;
using System.Linq;

namespace FinalExam
{
    internal class Program
    {
        private static readonly Random random = new Random();

        private static void Main(string[] args)
        {
            List<int> priceList = new List<int>();
            List<bool> boughtList = new List<bool>();
            double budget = RunSetup();
            RunTraining(budget, priceList, boughtList);
            RunClosing(priceList, boughtList);
        }

        private static double RunSetup()
        {
            Console.Write("Please choose a difficulty: ");
            int difficulty = Convert.ToInt32(Console.ReadLine());
            Console.Write("Would you like the start bonus (j/n)? ");
            bool hasBonus = Console.ReadLine() == "j";
            return BudgetGenerator(difficulty, hasBonus);
        }

        private static void RunTraining(double budget, List<int> priceList, List<bool> boughtList)
        {
            for (int round = 1; round <= 20; round++)
            {
                Console.WriteLine("Remaining budget: {0} euro", budget);
                int price = HuisPrijs();
                Console.Write("Would you like to buy it (j/n)? ");
                bool buys = Console.ReadLine() == "j";
                priceList.Add(price);
                boughtList.Add(buys);
                if (buys) budget -= price;
                if (budget <= 0) return;
            }
        }

        private static void RunClosing(List<int> priceList, List<bool> boughtList)
        {
            for (int round = 1; round <= priceList.Count; round++)
            {
                Console.WriteLine("House {0}: {1} euro, bought: {2}", round, priceList[round], boughtList[round]);
            }
            Console.WriteLine("Mean: {0}", BerekenGemiddelde(boughtList.ToArray(), priceList.ToArray()));
        }

        private static double BudgetGenerator(int moeilijkheidsgraad = 5, bool startbonus = true)
        {
            double penalty = 100 * moeilijkheidsgraad;
            return startbonus ? 7500 - penalty : 5000 - penalty;
        }

        private static int HuisPrijs()
        {
            int bedrooms = random.Next(1, 4);
            bool hasTerrace = random.Next(1, 4) == 1;
            int price = 1000 + bedrooms * 120;
            if (hasTerrace) price += 450;
            Console.WriteLine("Huis met {0} slaapkamers en {1} terras: {2} euro", bedrooms, hasTerrace ? "een" : "geen", price);
            return price;
        }

        private static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            int count = gekocht.Count(b => b);
            if (count == 0) return 0;
            return (double)prijzen.Where((p, i) => gekocht[i]).Sum() / count;
        }
    }
}
