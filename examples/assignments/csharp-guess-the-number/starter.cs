Random random = new Random();
