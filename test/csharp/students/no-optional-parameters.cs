using System;
using System.Collections.Generic;
using System.Text;

namespace WindowsExamen
{
    public class Program
    {
        public static double dblBudget;
        public static int intAantal;
        public static int[] arrPrijzen = new int[20];
        public static bool[] arrGekocht = new bool[20];
        public static Random objRandom = new Random();

        public static void Main(string[] args)
        {
            Voorbereiden();
            Trainen();
            Afsluiten();
            Console.ReadKey();
        }

        public static double BudgetGenerator(int intGraad, bool blnBonus)
        {
            double dblResultaat = 5000 - intGraad * 100;
            if (blnBonus == true) { dblResultaat += 2500; }
            return dblResultaat;
        }

        public static int HuisPrijs()
        {
            int intKamers = objRandom.Next(1, 4);
            int intPrijs = 1000 + intKamers * 120;
            string strZin = "Huis met " + intKamers.ToString() + " slaapkamers en ";
            if (objRandom.Next(1, 4) == 1) { intPrijs += 450; strZin += "een terras: "; }
            else { strZin += "geen terras: "; }
            Console.WriteLine(strZin + intPrijs.ToString() + " euro");
            return intPrijs;
        }

        public static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
        {
            double dblSom = 0;
            int intTel = 0;
            for (int intI = 0; intI < gekocht.Length; intI++)
            {
                if (gekocht[intI] == true) { dblSom += prijzen[intI]; intTel++; }
            }
            return dblSom / intTel;
        }

        public static void Voorbereiden()
        {
            Console.Write("Geef moeilijkheidsgraad: ");
            int intGraad = int.Parse(Console.ReadLine());
            Console.Write("Startbonus (j/n): ");
            string strBonus = Console.ReadLine();
            dblBudget = BudgetGenerator(intGraad, strBonus == "j");
        }

        public static void Trainen()
        {
            for (intAantal = 0; intAantal < 20 && dblBudget > 0; intAantal++)
            {
                Console.WriteLine("Budget: " + dblBudget.ToString("0.00"));
                arrPrijzen[intAantal] = HuisPrijs();
                Console.Write("Huis kopen (j/n): ");
                if (Console.ReadLine() == "j") { arrGekocht[intAantal] = true; dblBudget -= arrPrijzen[intAantal]; }
            }
        }

        public static void Afsluiten()
        {
            for (int intI = 0; intI < intAantal; intI++)
                Console.WriteLine(arrPrijzen[intI].ToString().PadRight(8) + (arrGekocht[intI] ? "GEKOCHT" : "NIET GEKOCHT"));
            Console.WriteLine("Gemiddelde: " + BerekenGemiddelde(arrGekocht, arrPrijzen).ToString("0.00"));
        }
    }
}
