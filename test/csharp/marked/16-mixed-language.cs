using System;

public class Program
{
    static Random rng = new Random();

    public static void Main()
    {
        int[] prices = new int[20];
        bool[] bought = new bool[20];
        double money = Preparation();
        int rounds = Training(money, prices, bought);
        Closing(rounds, prices, bought);
    }

    static double Preparation()
    {
        Console.WriteLine("Enter the difficulty level, 1 to 9");
        int level = int.Parse(Console.ReadLine());
        Console.WriteLine("Do you want the start bonus? j/n");
        return BudgetGenerator(level, Console.ReadLine() == "j");
    }

    static double BudgetGenerator(int moeilijkheidsgraad = 1, bool startbonus = true)
    {
        double total = 5000.0;
        total += startbonus ? 2500 : 0;
        total -= 100 * moeilijkheidsgraad;
        return total;
    }

    static int HuisPrijs()
    {
        int rooms = rng.Next(1, 4);
        int chance = rng.Next(1, 4);
        int price = 1000 + rooms * 120;
        if (chance == 1) price += 450;
        Console.WriteLine("Bedrooms: " + rooms + ", terrace: " + (chance == 1 ? "yes" : "no") + ", price: " + price);
        return price;
    }

    static int Training(double money, int[] prices, bool[] bought)
    {
        int round = 0;
        bool playing = true;
        while (playing)
        {
            Console.WriteLine("Your budget is " + money);
            int price = HuisPrijs();
            Console.WriteLine("Do you want to buy this house? j/n");
            string answer = Console.ReadLine();
            if (answer == "j")
            {
                money = money - price;
                bought[round] = true;
                prices[round] = price;
            }
            round++;
            if (money == 0 || round == 20)
            {
                playing = false;
            }
        }
        return round;
    }

    static void Closing(int rounds, int[] prices, bool[] bought)
    {
        for (int i = 0; i < rounds; i++)
        {
            Console.WriteLine("House " + (i + 1) + ": " + prices[i] + (bought[i] ? " bought" : " not bought"));
        }
        Console.WriteLine("The average is " + BerekenGemiddelde(bought, prices));
    }

    static double BerekenGemiddelde(bool[] gekocht, int[] prijzen)
    {
        double sum = 0;
        int count = 0;
        for (int i = 0; i < gekocht.Length; i++)
        {
            if (gekocht[i])
            {
                sum += prijzen[i];
                count++;
            }
        }
        if (count == 0) { return 0; }
        return sum / count;
    }
}
